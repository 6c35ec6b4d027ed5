#pragma once

#include <span>
#include <string>

#include "command.hpp"

namespace wordladder::cli {

std::string general_help(std::span<const Command> commands);
std::string command_help(const Command& command);

}  // namespace wordladder::cli
