#include "convert.hpp"

#include <emscripten/bind.h>
#include <emscripten/em_js.h>

#include <charconv>
#include <new>

// clang-format off
EM_JS_DEPS(convert, "$Emval,$lengthBytesUTF8,$stringToUTF8");
EM_JS(double, size_in_bytes, (emscripten::EM_VAL handle), {
  const value = Emval.toValue(handle);
  return typeof value == "string" ? lengthBytesUTF8(value) : value.length;
});
EM_JS(void, copy_text, (emscripten::EM_VAL handle, char* place, std::size_t size), {
  const value = Emval.toValue(handle);
  typeof value == "string" ? stringToUTF8(value, place, size + 1) : HEAPU8.set(value, place);
});
// clang-format on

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
  val operator()(const std::string& text) const { return from_text(text); }
  val operator()(const Plain::Decimal& number) const {
    return val::global("Number")(from_text(number.text));
  }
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
    for (const auto& [name, value] : fields)
      object.set(from_text(camel_case(name)), convert(value));
    return object;
  }

  val operator()(const Plain::Map& entries) const {
    val map = val::global("Map").new_();
    for (const auto& [key, value] : entries) map.call<void>("set", convert(key), convert(value));
    return map;
  }
};

}  // namespace

val from_text(const std::string& text) {
  constexpr std::size_t longest_string = (std::size_t{1} << 29U) - 24;  // In V8.
  if (text.size() > longest_string) throw std::bad_alloc();
  return val::u8string(text.c_str());
}

std::string to_text(const val& string_or_bytes) {
  const double size = size_in_bytes(string_or_bytes.as_handle());
  if (size > INT32_MAX) throw std::bad_alloc();
  std::string text(static_cast<std::size_t>(size), '\0');
  copy_text(string_or_bytes.as_handle(), text.data(), text.size());
  return text;
}

ByteSource to_source(const val& bytes) {
  return [rest = bytes](char* buffer, std::size_t size) mutable {
    const val piece = rest.call<val>("subarray", 0, size);
    rest = rest.call<val>("subarray", size);
    copy_text(piece.as_handle(), buffer, size);
    return piece["length"].as<std::size_t>();
  };
}

val to_javascript(const Plain& data, const OptionSpeller& speller) {
  return ToJavaScript{&speller}.convert(data);
}

Plain from_javascript(const val& value) {
  if (value.isString()) return to_text(value);
  if (value.isNull()) return {};
  if (value.isTrue() || value.isFalse()) return value.isTrue();
  if (value.isArray()) {
    Plain::List items;
    for (const val& item : emscripten::vecFromJSArray<val>(value))
      items.push_back(from_javascript(item));
    return items;
  }
  if (value.instanceof(val::global("Uint8Array"))) return to_text(value);
  if (to_text(value.typeOf()) == "bigint") {
    const std::string digits = to_text(val::global("String")(value));
    std::uint64_t number = 0;
    const bool fits =
        std::from_chars(digits.data(), digits.data() + digits.size(), number).ec == std::errc{};
    return fits ? Plain(number) : Plain::Record();
  }
  Plain::Record fields;
  for (const val& name :
       emscripten::vecFromJSArray<val>(val::global("Object").call<val>("keys", value))) {
    fields.push_back({to_text(name), from_javascript(value[name])});
  }
  return fields;
}

}  // namespace wordladder::web
// NOLINTEND(misc-no-recursion)
