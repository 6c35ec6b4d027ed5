#include "convert.hpp"

#include <emscripten/bind.h>

#include <charconv>

// NOLINTBEGIN(misc-no-recursion): results are shallow, and arguments are cut off.
namespace wordladder::web {
namespace {

std::string camel_case(std::string name) {
  for (std::size_t at = 0; (at = name.find('_', at)) != std::string::npos;) {
    name.erase(at, 1)[at] += 'A' - 'a';
  }
  return name;
}

struct ToJavaScript {
  const OptionSpeller* speller;

  [[nodiscard]] val convert(const Plain& data) const { return std::visit(*this, data.value()); }

  val operator()(std::nullptr_t /*null*/) const { return val::null(); }
  val operator()(bool truth) const { return val(truth); }
  val operator()(std::uint64_t number) const { return val(static_cast<double>(number)); }
  val operator()(const std::string& text) const { return val(text); }
  val operator()(const Plain::Stream& next) const {
    return val(std::make_shared<Stream>(Stream{next, *speller}));
  }

  val operator()(const Plain::List& items) const {
    val array = val::array();
    for (const Plain& item : items) array.call<void>("push", convert(item));
    return array;
  }

  val operator()(const Plain::Record& fields) const {
    val object = val::object();
    for (const auto& [name, value] : fields) object.set(camel_case(name), convert(value));
    return object;
  }

  val operator()(const Plain::Map& entries) const {
    val map = val::global("Map").new_();
    for (const auto& [key, value] : entries) map.call<void>("set", convert(key), convert(value));
    return map;
  }
};

}  // namespace

val to_javascript(const Plain& data, const OptionSpeller& speller) {
  return ToJavaScript{&speller}.convert(data);
}

Plain from_javascript(const val& value) {
  if (value.isString()) return value.as<std::string>();
  if (value.isNull()) return {};
  if (value.isTrue() || value.isFalse()) return value.isTrue();
  if (value.isArray()) {
    Plain::List items;
    for (const val& item : emscripten::vecFromJSArray<val>(value))
      items.push_back(from_javascript(item));
    return items;
  }
  if (value.instanceof(val::global("Uint8Array"))) return value.as<std::string>();
  if (value.typeOf().as<std::string>() == "bigint") {
    const auto digits = val::global("String")(value).as<std::string>();
    std::uint64_t number = 0;
    const bool fits =
        std::from_chars(digits.data(), digits.data() + digits.size(), number).ec == std::errc{};
    return fits ? Plain(number) : Plain::Record();
  }
  Plain::Record fields;
  for (const val& name :
       emscripten::vecFromJSArray<val>(val::global("Object").call<val>("keys", value))) {
    fields.push_back({name.as<std::string>(), from_javascript(value[name])});
  }
  return fields;
}

}  // namespace wordladder::web
// NOLINTEND(misc-no-recursion)
