// Edmonds's blossom algorithm (1965). Written out, not taken from Boost.Graph, because a pack's
// bytes must not depend on the version of a library.

#include "choose/matching.hpp"

#include <cstdint>
#include <numeric>
#include <utility>

namespace wordladder::detail {
namespace {

class Matcher {
 public:
  Matcher(const Lists& partners, std::vector<Node>& mates)
      : partners_(partners),
        mates_(mates),
        roles_(mates.size()),
        parents_(mates.size()),
        bases_(mates.size()),
        visits_(mates.size()) {
    std::iota(bases_.begin(), bases_.end(), Node{0});
  }

  bool augment_from(Node root) {
    if (roles_[root] == Role::spent) return false;
    tree_.clear();
    outer_.clear();
    join(root, Role::outer);
    const bool found = grow_tree();
    for (const Node node : tree_) {
      // A tree that led nowhere can never be part of a later path.
      roles_[node] = found ? Role::none : Role::spent;
      bases_[node] = node;
    }
    return found;
  }

 private:
  enum class Role : std::uint8_t { none, outer, inner, spent };

  void join(Node node, Role role) {
    if (roles_[node] == Role::none) tree_.push_back(node);
    if (role == Role::outer) outer_.push_back(node);
    roles_[node] = role;
  }

  bool grow_tree() {
    for (std::size_t next = 0; next != outer_.size();) {
      const Node node = outer_[next++];
      for (const Node other : partners_[node]) {
        if (roles_[other] == Role::none) {
          parents_[other] = node;
          if (mates_[other] == no_node) {
            flip_path(other);
            return true;
          }
          join(other, Role::inner);
          join(mates_[other], Role::outer);
        } else if (roles_[other] == Role::outer && base(node) != base(other)) {
          const Node stem = common_ancestor(node, other);
          shrink(node, other, stem);
          shrink(other, node, stem);
        }
      }
    }
    return false;
  }

  void flip_path(Node node) {
    while (node != no_node) {
      mates_[node] = parents_[node];
      node = std::exchange(mates_[parents_[node]], node);
    }
  }

  Node base(Node node) {
    while (bases_[node] != node) node = bases_[node] = bases_[bases_[node]];
    return node;
  }

  Node common_ancestor(Node a, Node b) {
    for (++visit_;; std::swap(a, b)) {
      if (a == no_node) continue;
      a = base(a);
      if (std::exchange(visits_[a], visit_) == visit_) return a;
      a = mates_[a] == no_node ? no_node : parents_[mates_[a]];
    }
  }

  // Folds one side of an odd cycle into its stem.
  void shrink(Node side, Node across, Node stem) {
    while (base(side) != stem) {
      parents_[side] = across;
      across = mates_[side];
      if (roles_[across] == Role::inner) join(across, Role::outer);
      if (bases_[side] == side) bases_[side] = stem;
      if (bases_[across] == across) bases_[across] = stem;
      side = parents_[across];
    }
  }

  const Lists& partners_;
  std::vector<Node>& mates_;
  std::vector<Role> roles_;
  std::vector<Node> parents_;
  std::vector<Node> bases_;
  std::vector<std::uint64_t> visits_;
  std::uint64_t visit_ = 0;
  std::vector<Node> tree_;
  std::vector<Node> outer_;
};

}  // namespace

void grow_matching(const Lists& partners, std::vector<Node>& mates, std::size_t wanted) {
  Matcher matcher(partners, mates);
  for (Node node = 0; node < mates.size() && wanted > 0; ++node) {
    if (mates[node] == no_node && matcher.augment_from(node)) --wanted;
  }
}

}  // namespace wordladder::detail
