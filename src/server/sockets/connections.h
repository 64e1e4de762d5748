// The two kinds of connection. Each owns itself, through the handlers of its pending operations.
// Only the files of this folder include Asio and Beast, which are slow to compile.
#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/http/message.hpp>
#include <boost/beast/http/string_body.hpp>

#include "server/state.h"

namespace cellcade::server {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;

using boost::system::error_code;
using std::chrono::milliseconds;
using Tcp = asio::ip::tcp;
// Naming the executor saves each operation the cost of Asio's type-erased one.
using Executor = asio::io_context::executor_type;
using Socket = Tcp::socket::rebind_executor<Executor>::other;
using Timer = asio::steady_timer::rebind_executor<Executor>::other;
using BeastRequest = http::request<http::string_body>;

// Answers the socket's requests, until it closes or asks for a room.
void serve_http(State& state, Socket socket, Gate::Pass pass, std::string address);
// Completes the upgrade to a WebSocket, and joins that to the rooms.
void serve_room(State& state, Socket socket, Gate::Pass pass, std::string address,
                const BeastRequest& upgrade, std::string code);

}  // namespace cellcade::server
