#include "read/form.hpp"

#include "read/cells.hpp"

namespace wordladder::detail {

std::size_t Form::field_named(std::string_view heading) const {
  const std::string lower = ascii_lower(heading);
  if (!column.empty() && lower == ascii_lower(trim(column))) return 0;
  for (std::size_t at = column.empty() ? 0 : 1; at < fields.size(); ++at) {
    const Field& field = fields[at];
    const bool counts = field.shape == Field::Shape::frequency && is_frequency_heading(lower);
    if (counts || lower == field.name || is_among(lower, field.other_names)) return at;
  }
  return no_field;
}

}  // namespace wordladder::detail
