#include "convert.hpp"

#include <nanobind/stl/string.h>

// NOLINTBEGIN(misc-no-recursion): results are shallow, and arguments are cut off.
namespace wordladder::python {
namespace {

struct ToPython {
  nb::object operator()(std::nullptr_t /*null*/) const { return nb::none(); }
  nb::object operator()(bool truth) const { return nb::bool_(truth); }
  nb::object operator()(std::uint64_t number) const { return nb::int_(number); }
  nb::object operator()(const Plain::Stream& next) const { return nb::cast(Stream{next}); }

  nb::object operator()(const Plain::Decimal& number) const {
    return nb::float_(nb::str(number.text.c_str()));
  }

  // A file's name need not be UTF-8.
  nb::object operator()(const std::string& text) const {
    PyObject* const made = PyUnicode_DecodeUTF8(text.data(), std::ssize(text), "surrogateescape");
    if (made == nullptr) throw nb::python_error();
    return nb::steal(made);
  }

  nb::object operator()(const Plain::List& items) const {
    nb::list list;
    for (const Plain& item : items) list.append(to_python(item));
    return list;
  }

  nb::object operator()(const Plain::Record& fields) const {
    nb::dict dict;
    for (const auto& [name, value] : fields) dict[name.c_str()] = to_python(value);
    return dict;
  }

  nb::object operator()(const Plain::Map& entries) const {
    nb::dict dict;
    for (const auto& [key, value] : entries) dict[to_python(key)] = to_python(value);
    return dict;
  }
};

Plain convert(nb::handle value, int depth_left) {
  if (std::string text; nb::isinstance<nb::str>(value)) {
    if (!nb::try_cast(value, text))
      throw nb::type_error("the text holds a lone surrogate, so it is not Unicode");
    return text;
  }
  if (value.is_none()) return {};
  if (nb::isinstance<nb::bool_>(value)) return value.is(nb::bool_(true));
  if (std::uint64_t number = 0; nb::isinstance<nb::int_>(value)) {
    return nb::try_cast(value, number) ? Plain(number) : Plain::Record();
  }
  if (nb::isinstance<nb::bytes>(value)) {
    const auto bytes = nb::borrow<nb::bytes>(value);
    return std::string(bytes.c_str(), bytes.size());
  }
  if (depth_left > 0 && nb::isinstance<nb::dict>(value)) {
    Plain::Record fields;
    fields.reserve(nb::len(value));
    for (const auto [name, field] : nb::borrow<nb::dict>(value)) {
      fields.push_back({nb::cast<std::string>(name), convert(field, depth_left - 1)});
    }
    return fields;
  }
  if (depth_left > 0 && PySequence_Check(value.ptr()) != 0) {
    Plain::List items;
    items.reserve(nb::len(value));
    for (const nb::handle item : value) items.push_back(convert(item, depth_left - 1));
    return items;
  }
  throw nb::type_error((std::string("unexpected ") + nb::inst_name(value).c_str()).c_str());
}

}  // namespace

nb::object to_python(const Plain& data) { return std::visit(ToPython(), data.value()); }

Plain from_python(nb::handle value) { return convert(value, 8); }

}  // namespace wordladder::python
// NOLINTEND(misc-no-recursion)
