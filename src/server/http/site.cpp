#include "server/http/site.h"

#include <algorithm>
#include <array>
#include <fstream>

#include "core/text.h"

namespace cellcade::server {
namespace {

namespace fs = std::filesystem;
using Pair = std::pair<std::string_view, std::string_view>;

constexpr uintmax_t kLargestFile = uintmax_t{32} * 1024 * 1024;
// The better one comes first.
constexpr auto kEncodings = std::to_array<Pair>({{"br", ".br"}, {"gzip", ".gz"}});
constexpr auto kTypes = std::to_array<Pair>({
    {".html", "text/html; charset=utf-8"},
    {".js", "text/javascript"},
    {".css", "text/css"},
    {".svg", "image/svg+xml"},
    {".png", "image/png"},
    {".jpg", "image/jpeg"},
    {".webp", "image/webp"},
    {".json", "application/json"},
    {".txt", "text/plain; charset=utf-8"},
    {".ts", "text/plain; charset=utf-8"},
    {".webmanifest", "application/manifest+json"},
    {".wasm", "application/wasm"},
});

std::string type_of(std::string_view name) {
  const auto found =
      std::ranges::find_if(kTypes, [&](const Pair& it) { return name.ends_with(it.first); });
  return std::string(found != kTypes.end() ? found->second : "application/octet-stream");
}

bool is_top_page(std::string_view name) { return name == "index.html" || name == "cellcade.html"; }

// The folder of a game's page, such as "snake". It is empty if no such page can have this name.
std::string_view game_folder_of(std::string_view name) {
  const std::string_view folder = take_until(name, '/');
  return name == "index.html" ? folder : "";
}

// Another folder may hold another copy of the site, whose server is not at its own top.
bool is_own_page(std::string_view name, std::string_view contents) {
  const std::string_view game = game_folder_of(name);
  return is_top_page(name) || (!game.empty() && contents.find(concat("data-game=\"", game, "\"")) !=
                                                    std::string_view::npos);
}

// The name of a file within the folder. No part of it may be empty or start with a dot, which rules
// out both ".." and hidden files.
std::optional<std::string> name_in(std::string_view path) {
  const std::optional<std::string> text = unescape(path);
  if (!text || !text->starts_with('/')) return std::nullopt;
  if (std::ranges::any_of(*text, [](uint8_t byte) { return byte < ' '; })) return std::nullopt;
  for (const char* forbidden : {"/.", "//", "\\"}) {
    if (text->find(forbidden) != std::string::npos) return std::nullopt;
  }
  return text->substr(1) + (text->ends_with('/') ? "index.html" : "");
}

// Its address is relative, so it also holds where a proxy serves the site under a path.
Response redirect(std::string location) {
  Response response = text_response(302, "");
  response.headers.emplace_back("Location", std::move(location));
  return response;
}

// Some chat programs turn the # of a shared link into %23.
std::optional<Response> mend_link(const Request& request) {
  const size_t mark = request.path().find("%23");
  if (mark == std::string_view::npos) return std::nullopt;
  const std::string page = request.target.substr(1, mark - 1);
  const std::optional<std::string> name = name_in(request.path().substr(0, mark));
  if (!name || (!is_top_page(*name) && game_folder_of(*name).empty())) return std::nullopt;
  std::string top = "./";
  for (const char c : request.path().substr(1)) top += c == '/' ? "../" : "";
  return redirect(concat(top, page, "#", request.target.substr(mark + 3)));
}

// Whether a list such as "gzip, br;q=0.5" names the encoding with a weight above 0.
bool accepts(std::string_view list, std::string_view encoding) {
  while (!list.empty()) {
    std::string_view item = take_until(list, ',');
    if (!same_id(take_until(item, ';'), encoding)) continue;
    return trim(item).empty() || item.find_first_of("123456789") != std::string_view::npos;
  }
  return false;
}

// Tells the page that its server is at the top of the site, unless it names one already.
bool fill_in_server(std::string& page) {
  constexpr std::string_view kStart = R"(<meta name="cellcade-server" content=")";
  const size_t tag = page.find(kStart);
  if (tag == std::string::npos || page[tag + kStart.size()] != '"') return false;
  page.insert(tag + kStart.size(), "./");
  return true;
}

std::optional<std::string> read_file(const fs::path& path, uintmax_t size) {
  if (size > kLargestFile) return std::nullopt;
  std::string contents(size, '\0');
  std::ifstream in(path, std::ios::binary);
  if (!in.read(contents.data(), static_cast<std::streamsize>(size))) return std::nullopt;
  return contents;
}

}  // namespace

std::optional<fs::path> Site::locate(const std::string& name) const {
  // The folder is looked up each time, because a new build or a deployment may replace it.
  std::error_code error;
  const fs::path top = fs::canonical(folder_, error);
  if (error) return std::nullopt;
  fs::path path = fs::canonical(top / name, error);
  if (error || std::ranges::mismatch(top, path).in1 != top.end()) return std::nullopt;
  return is_data(path) ? std::nullopt : std::optional(path);
}

// The files must not even be opened, because closing one would drop SQLite's locks on it.
bool Site::is_data(const fs::path& path) const {
  std::error_code error;
  const std::string data = fs::weakly_canonical(data_file_, error).string();
  const auto is_same = [&](const char* suffix) {
    return fs::equivalent(path, data + suffix, error);
  };
  return !data.empty() && std::ranges::any_of(std::array{"", "-wal", "-shm", "-journal"}, is_same);
}

std::optional<Site::File> Site::load(const std::string& name) {
  const std::optional<fs::path> path = locate(name);
  std::error_code error;
  if (!path || !fs::is_regular_file(*path, error)) return std::nullopt;
  File file{fs::last_write_time(*path, error), fs::file_size(*path, error), nullptr, ""};
  if (const auto kept = files_.find(*path); kept != files_.end()) {
    const File& earlier = kept->second;
    if (earlier.written_at == file.written_at && earlier.size == file.size) return earlier;
  }
  std::optional<std::string> contents = read_file(*path, file.size);
  if (!contents) return file;
  file.filled = is_own_page(name, *contents) && fill_in_server(*contents);
  file.tag = concat("\"", std::to_string(std::hash<std::string>()(*contents)), "\"");
  file.contents = std::make_shared<const std::string>(std::move(*contents));
  std::erase_if(files_, [&](const auto& entry) { return !fs::exists(entry.first, error); });
  return files_[*path] = file;
}

Response Site::answer(const Request& request) {
  if (std::optional<Response> mended = mend_link(request)) return *mended;
  const std::optional<std::string> name = name_in(request.path());
  if (!name) return text_response(404, "Not found.\n");
  if (std::optional<File> file = load(*name)) return answer_with(request, *name, *file);
  if (!locate(*name + "/index.html")) return text_response(404, "Not found.\n");
  const std::string_view path = request.path();
  return redirect(
      concat(".", path.substr(path.rfind('/')), "/", request.target.substr(path.size())));
}

Response Site::answer_with(const Request& request, const std::string& name, File file) {
  if (!file.contents) return text_response(503, "The file cannot be read.\n");
  const bool hashed = fs::path(name).filename().string().starts_with("cellcade-");
  Headers headers{{"Cache-Control", hashed ? "max-age=31536000, immutable" : "no-cache"},
                  {"Vary", "Accept-Encoding"}};
  std::string_view chosen;
  for (const auto& [encoding, suffix] : kEncodings) {
    // The packed copies of a filled page lack the server's address.
    if (file.filled || !accepts(request.header("Accept-Encoding"), encoding)) continue;
    const std::optional<File> packed = load(concat(name, suffix));
    if (!packed || !packed->contents) continue;
    file = *packed;
    chosen = encoding;
    break;
  }
  headers.emplace_back("ETag", file.tag);
  const std::string known = request.header("If-None-Match");
  if (known == "*" || known.find(file.tag) != std::string::npos) return {304, headers};
  headers.emplace_back("Content-Type", type_of(name));
  if (!chosen.empty()) headers.emplace_back("Content-Encoding", chosen);
  return {200, headers, file.contents};
}

}  // namespace cellcade::server
