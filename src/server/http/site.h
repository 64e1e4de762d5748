// Serves the built site, with the headers that docs/hosting.md asks of a host.
#pragma once

#include <filesystem>
#include <map>
#include <optional>

#include "server/http/message.h"

namespace cellcade::server {

class Site {
 public:
  // The leaderboards' file, if there is one, is never served, even from within the folder.
  Site(std::filesystem::path folder, std::filesystem::path data_file)
      : folder_(std::move(folder)), data_file_(std::move(data_file)) {}

  // Answers GET and HEAD.
  Response answer(const Request& request);

 private:
  // Every download of a file shares one copy, so many slow ones cost no more memory than one.
  struct File {
    std::filesystem::file_time_type written_at;
    uintmax_t size = 0;
    SharedText contents;  // It is null if the file could not be read.
    std::string tag;      // For the ETag header.
    bool filled = false;  // The server's address has been written into this page.
  };

  // The real path of a name, if that exists and lies within the folder.
  std::optional<std::filesystem::path> locate(const std::string& name) const;
  bool is_data(const std::filesystem::path& path) const;
  // Reads the file again if it has changed. There is none unless it is a regular file.
  std::optional<File> load(const std::string& name);
  Response answer_with(const Request& request, const std::string& name, File file);

  std::filesystem::path folder_;
  std::filesystem::path data_file_;
  std::map<std::filesystem::path, File> files_;
};

}  // namespace cellcade::server
