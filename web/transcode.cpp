// The browser's own TextDecoder stands in for iconv, whose tables are large and partly wrong here.

#include <emscripten/em_js.h>
#include <emscripten/val.h>

#include "convert.hpp"
#include "system/system.hpp"

// clang-format off
// Null if the name is unknown. No browser has UTF-32, which needs no table.
EM_JS(emscripten::EM_VAL, decoder_named, (emscripten::EM_VAL handle), {
  const name = Emval.toValue(handle).toLowerCase();
  let held = [];
  const decode = (bytes = []) => {
    held = [...held, ...bytes];
    const whole = new DataView(new Uint8Array(held.splice(0, bytes.length ? held.length & ~3 : 4)).buffer);
    let text = whole.byteLength % 4 ? "\uFFFD" : "";
    for (let at = 0; at + 3 < whole.byteLength; at += 4) {
      const point = whole.getUint32(at, name.endsWith("le"));
      text += point > 0x10FFFF ? "\uFFFD" : String.fromCodePoint(point);
    }
    return text;
  };
  const pages = {cp932: "shift_jis", cp936: "gbk", cp949: "euc-kr", cp950: "big5"};
  try {
    return Emval.toHandle(name.startsWith("utf-32") ? {decode} : new TextDecoder(pages[name] || name));
  } catch {
    return Emval.toHandle(null);
  }
});
// clang-format on

namespace wordladder::os {

Decoder decoder_for(const std::string& encoding) {
  using web::val;
  const val decoder = val::take_ownership(decoder_named(web::from_text(encoding).as_handle()));
  if (decoder.isNull()) return {};
  return [decoder](std::string_view block) {
    val options = val::object();
    options.set("stream", !block.empty());
    const val bytes(emscripten::typed_memory_view(
        block.size(), reinterpret_cast<const unsigned char*>(block.data())));
    std::string text = web::to_text(decoder.call<val>("decode", bytes, options));
    for (std::size_t at = 0; (at = text.find("\uFFFD", at)) != std::string::npos;)
      text[at] = '\xFF';
    return text;
  };
}

}  // namespace wordladder::os
