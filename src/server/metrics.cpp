#include "server/metrics.h"

#include <numeric>

namespace cellcade::server {
namespace {

// By Prometheus's custom, a counter's name ends with "_total".
std::string heading(std::string_view name, std::string_view help) {
  return concat("# HELP cellcade_", name, " ", help, "\n# TYPE cellcade_", name,
                name.ends_with("_total") ? " counter\n" : " gauge\n");
}

int64_t sum(std::span<const int64_t> values) { return std::reduce(values.begin(), values.end()); }

}  // namespace

std::string metric(std::string_view name, std::string_view help, int64_t value) {
  return concat(heading(name, help), "cellcade_", name, " ", value, "\n");
}

std::string metric_by(std::string_view name, std::string_view help, std::string_view label,
                      std::span<const std::string_view> kinds, std::span<const int64_t> values) {
  std::string text = heading(name, help);
  for (size_t i = 0; i < kinds.size(); ++i) {
    text += concat("cellcade_", name, "{", label, "=\"", kinds[i], "\"} ", values[i], "\n");
  }
  return text;
}

Response metrics_response(const State& state) {
  constexpr auto kClasses = std::to_array<std::string_view>({"1xx", "2xx", "3xx", "4xx", "5xx"});
  const Rooms& rooms = state.rooms;
  const Totals& totals = rooms.totals();
  const Traffic& traffic = state.traffic;
  std::string text = concat(
      metric("uptime_seconds", "Time since the server started.", state.now() / kSecond),
      metric("connections", "Open connections of any kind.", state.gate.open()),
      metric("room_connections", "Open WebSockets to rooms.", rooms.connection_count()),
      metric("rooms", "Open rooms.", rooms.room_count()),
      metric("games", "Rooms with a game on.", rooms.games_on()),
      metric("queued_bytes", "What waits to be sent to pages.",
             static_cast<int64_t>(state.queued_bytes)),
      metric("rooms_opened_total", "Rooms opened.", totals.rooms_opened),
      metric("messages_received_total", "Messages from pages.", totals.messages),
      metric("messages_sent_total", "Messages to pages.", traffic.messages_sent),
      metric("sent_bytes_total", "The size of the messages to pages.", traffic.bytes_sent),
      metric("accept_errors_total", "Failures to accept a connection.", traffic.accept_errors),
      metric_by("refusals_total", "Refusals sent by the rooms.", "reason", names_of(net::Reason()),
                totals.refusals),
      metric_by("drops_total", "Connections turned away or cut.", "cause", names_of(Drop()),
                traffic.drops),
      metric_by("http_responses_total", "HTTP responses.", "status", kClasses, traffic.responses));
  for (const auto& more : state.more_metrics) text += more();
  return {200,
          {{"Content-Type", "text/plain; version=0.0.4"}, {"Cache-Control", "no-store"}},
          std::make_shared<const std::string>(std::move(text))};
}

std::string status_line(const State& state) {
  const Rooms& rooms = state.rooms;
  return concat("status rooms=", rooms.room_count(), " games=", rooms.games_on(),
                " pages=", rooms.connection_count(), " opened=", rooms.totals().rooms_opened,
                " messages=", rooms.totals().messages, " refusals=", sum(rooms.totals().refusals),
                " drops=", sum(state.traffic.drops));
}

}  // namespace cellcade::server
