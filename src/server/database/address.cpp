#include "server/database/address.h"

#include "server/database/postgres.h"

namespace cellcade::server {

bool DataAddress::is_postgres() const {
  return text.starts_with("postgresql://") || text.starts_with("postgres://");
}

bool may_hold_password(std::string_view text) {
  constexpr size_t kNone = std::string_view::npos;
  const bool has_user = text.find(':') != kNone && text.find('@', text.find(':')) != kNone;
  return has_user || text.find("://") != kNone || text.find("password=") != kNone;
}

Result<DataAddress> read_data_address(std::string_view text) {
  const DataAddress address{std::string(text)};
  if (address.is_postgres() && !is_postgres_address(address.text)) {
    return fail("is not like postgresql://USER:PASSWORD@HOST:PORT/DATABASE; ",
                "in a password, write @ as %40, / as %2F and % as %25");
  }
  if (text.empty() || (!address.is_postgres() && may_hold_password(text))) {
    return fail("must be a file, or an address that starts with postgresql://");
  }
  return address;
}

}  // namespace cellcade::server
