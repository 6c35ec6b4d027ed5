#include "reply/cues.hpp"

#include <array>
#include <unordered_map>
#include <utility>

#include "text/utf8.hpp"

namespace wordladder::detail {
namespace {

// An underscore joins the words of a phrase, and a colon stands for punctuation after it.
constexpr auto phrases_by_cue = std::to_array<std::pair<Cue, std::string_view>>({
    {Cue::everyday,
     "a about after again all also an and any are as at be been both but by can chain could did do "
     "does done each end every final first for form forms from get gets give gives go goal goes "
     "good "
     "had has have here hope how if in is it its just last let like link list make makes more move "
     "much need new next no not note now of old on once one only or our out path put real rung "
     "same "
     "see set so start step steps still such sure swap take takes than that the them then there "
     "these they third this three time total try turn turns two up us use used uses valid very via "
     "want was way we well were what when where which will with word words work works would yes "
     "you "
     "your"},
    {Cue::leads, "and at by comes for is next or take then through try use via with word"},
    {Cue::produces,
     "become becomes becoming create creates creating finally form forming forms get gets getting "
     "give gives giving have leaves leaving make makes making obtain produce produces producing "
     "reach "
     "reaches reaching spell spells us yield yielding yields you"},
    {Cue::closes, "after and before by if then when which"},
    {Cue::starts, "begin beginning start starting"},
    {Cue::denies, "can't cannot closer couldn't don't isn't never not stuck toward towards unable"},
    {Cue::declares,
     "answer: answer_is final: final_answer final_chain final_ladder final_path final_result "
     "final_sequence final_solution"},
    {Cue::doubts,
     "a_mistake actually again an_error apologies attempt back backtrack better correct_one "
     "corrected correcting "
     "correction edit fix fixed hmm hold_on incorrect instead invalid my_mistake no: oh oops "
     "rather "
     "redo "
     "restart retry revised scratch shorten shorter sorry start_over try update wait wrong ✗"},
    {Cue::aside,
     "also alternate alternative alternatively alternatives another bonus common_mistake example "
     "fun_fact other rejected tempting would"},
    {Cue::rejects,
     "dead_end doesn't_work fails isn't_a_real isn't_a_word isn't_valid nope not_a_real "
     "not_a_valid "
     "not_a_word not_valid ✗"},
    {Cue::withdraws,
     "disregard ignore_that retract scratch_that that's_incorrect that's_wrong that_is_wrong "
     "this_is_wrong withdraw"},
    {Cue::gives_up,
     "can't_be_done can't_find can't_solve cannot_be_done cannot_find cannot_solve could_not_find "
     "couldn't_find give_up impossible no_answer no_ladder no_solution no_such no_valid "
     "not_possible "
     "unable unsolvable"},
    {Cue::compares,
     "beat better direct directly faster fewer improve less quicker shortcut shorter than under"},
    {Cue::keeps, "go_with keep prefer stand stands stay stick sticking"},
    {Cue::earlier, "above earlier first original previous"},
});

struct Phrase {
  Cues cues;
  bool goes_on = false;  // A longer one starts with it.
};

std::unordered_map<std::string_view, Phrase> make_phrases() {
  std::unordered_map<std::string_view, Phrase> phrases;
  for (const auto& [cue, all] : phrases_by_cue) {
    for (const std::string_view phrase : tokens(all)) {
      phrases[phrase].cues.add(cue);
      if (cue == Cue::rejects || cue == Cue::withdraws || cue == Cue::declares)
        phrases[phrase].cues.add(Cue::doubts);
      for (std::size_t at = 0; at < phrase.size(); ++at) {
        if (is_one_of(phrase[at], "_:")) phrases[phrase.substr(0, at)].goes_on = true;
      }
    }
  }
  return phrases;
}

}  // namespace

Cues cues_at(std::span<const Token> tokens) {
  static const auto phrases = make_phrases();
  Cues cues;
  std::string words = ascii_lower(tokens[0].text);
  for (std::size_t at = 1; at < tokens.size(); ++at) {
    const auto found = phrases.find(words);
    if (found == phrases.end()) break;
    cues.add(found->second.cues);
    if (!found->second.goes_on) break;
    // "No," and "No." doubt as "No:" does.
    words += tokens[at].gap == Gap::space ? "_" + ascii_lower(tokens[at].text) : ":";
    if (const auto label = phrases.find(words); words.ends_with(':') && label != phrases.end()) {
      const bool is_label = tokens[at].gap == Gap::colon || tokens[at].gap >= Gap::line;
      if (is_label || !label->second.cues.has(Cue::declares)) cues.add(label->second.cues);
      break;
    }
  }
  return cues;
}

}  // namespace wordladder::detail
