#include "scenario.hpp"

namespace wordladder::test {
namespace {

std::string in_brackets(std::string_view option, std::string_view value) {
  return "<" + std::string(option) + (value.empty() ? "" : "=") + std::string(value) + ">";
}

Error refusal_of(std::string_view text, const ReadOptions& options = {}) {
  try {
    WordList().read_bytes(text, "f", options);
  } catch (const Error& error) {
    return error;
  }
  return {ErrorCode::cancelled, "no error"};
}

constexpr std::string_view two_languages = "english,french\ndog,chien\ncat,chat\n";

std::string advice_in(const Error& error) {
  return error.cause().substr(error.cause().find("; ") + 2);
}

TEST(Error, NamesOptionsAsDataForAFrontEndToSpell) {
  const Error error = refusal_of(two_languages);
  EXPECT_EQ(name(error.code()), "ambiguous");
  EXPECT_EQ(error.options(), (Strings{"column", "input_format"}));
  EXPECT_EQ(advice_in(error),
            "pick one with `column`, take every cell with `format` set to words or save the right "
            "column alone");

  const Error spelled = error.at({"g", 7}).spelled(in_brackets);
  EXPECT_EQ(advice_in(spelled),
            "pick one with <column>, take every cell with <input_format=words> or save the right "
            "column alone");
  EXPECT_EQ(spelled.what(), "g:7: " + spelled.cause());
  EXPECT_EQ(spelled.options(), error.options());
}

TEST(Error, LeavesOutAdviceThatCannotBeFollowed) {
  const auto no_column = [](std::string_view option, std::string_view value) {
    return option == "column" ? "" : in_brackets(option, value);
  };
  const Error error = refusal_of(two_languages, {.speller = no_column}).spelled(in_brackets);
  EXPECT_EQ(advice_in(error),
            "take every cell with <input_format=words> or save the right column alone");
  EXPECT_EQ(error.options(), Strings{"input_format"});

  // A problem has no option for its encoding.
  const std::string said = "line 2: this is not valid UTF-8; save it as plain text in UTF-8";
  EXPECT_EQ(error_of([] { (void)parse_leetcode("'a'\n'\xE4'"); }), said);
}

TEST(Error, TakesNoOptionFromUsersText) {
  const Error error =
      refusal_of("word,n\npen,1\n", {.column = "\1avoid\2\3\35x\37"}).spelled(in_brackets);
  EXPECT_EQ(error.options(), Strings{"column"});
  EXPECT_TRUE(error.cause().starts_with(
      R"(<column> "\u0001avoid\u0002\u0003\u001dx\u001f" names no column)"));
}

TEST(Speller, ServesNotesAndShortfallsToo) {
  WordList list;
  list.read_bytes("pen\nice cream\npet\npat\n", "f", {.speller = in_brackets});
  EXPECT_TRUE(list.notes().at(0).ends_with("; keep such lines with <input_format=lines>"));
  EXPECT_EQ(generate(Dictionary(list), {.length = 3, .speller = in_brackets}).shortfall,
            "found only 0 of 1 fair puzzle; widen <par>, try another <length> or allow more common "
            "words");
}

}  // namespace
}  // namespace wordladder::test
