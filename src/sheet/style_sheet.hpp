#pragma once

#include <string_view>

namespace wordladder::detail {

// Each page sets the sizes that layout.cpp found for it.
inline constexpr std::string_view sheet_style = R"(
  @page { @bottom-center { content: counter(page); font: 9pt Georgia, serif; } }
  body { font: 3.7mm/1.2 Georgia, serif; color: #111; background: #fff; max-width: var(--_width); margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere; }
  .page { display: flex; flex-direction: column; margin-bottom: 3rem; }
  header { display: flex; flex-wrap: wrap; align-items: baseline; justify-content: space-between; gap: 2mm 8mm; }
  h1, h2, .how { margin: 0 0 3mm; }
  h1 { font-size: 7mm; }
  h2 { font-size: 5.5mm; }
  h2::first-letter, h3 bdi::first-letter { text-transform: uppercase; }
  .name { display: flex; gap: 2mm; margin: 0 0 3mm; width: 72mm; }
  .name::after, .jumble li::after { content: ""; flex: 1; border-bottom: 1px solid #555; }
  .how { white-space: pre-line; }
  .puzzles { flex: 1; display: flex; flex-wrap: wrap; place-content: space-evenly; align-items: start; gap: 6mm; font-size: var(--_font); }
  .puzzle { width: calc(var(--_across) * var(--_box)); min-width: min(var(--_cell), 30mm); max-width: 100%; }
  .puzzle:not(:only-child), .row { break-inside: avoid; }
  .puzzle:has(.row p) { width: var(--_cell); }
  .puzzle:has(.bank) { min-width: calc(var(--_cell) * 0.75); }
  h3 { font-size: 1.1em; font-weight: normal; margin: 0 0 2mm; }
  h3 bdi { display: inline-block; font-style: italic; }
  h3 small { font-size: 0.85em; color: #444; }
  h3 bdi + small { display: block; }
  time { white-space: nowrap; }
  .row { display: flex; gap: 2.5mm; margin-top: -1px; }
  .row p { margin: auto 0; padding: 0.5mm 0; }
  .rung { display: flex; flex: none; }
  .rung span, .blank { box-sizing: border-box; min-height: var(--_rung); border: 1px solid #555; }
  .rung span { display: grid; place-items: center; width: var(--_box); margin-inline-end: -1px; font: bold calc(var(--_box) / 2)/1 system-ui, sans-serif; }
  .sounds .rung span { font-size: calc(var(--_box) / 2.7); }
  .rung span:not(:empty) { background: #eee; print-color-adjust: exact; }
  .blank { flex: none; width: calc(var(--_across) * var(--_box)); }
  .jumble { margin: 0; padding: 0; }
  .jumble li { display: flex; align-items: end; gap: 2mm; min-height: 2em; margin-top: 1mm; }
  .jumble li::after { min-width: 20mm; }
  .bank { margin: 2mm 0 0; padding: 1mm 2mm; border: 1px dashed #555; border-radius: 2mm; word-spacing: 0.4em; }
  .key ol { margin: 0; padding: 0; gap: 6mm; }
  .key li { margin: 0 0 0.4em; margin-inline-start: 3em; break-inside: avoid; }
  .key li::marker { font-weight: bold; }
  .key small { color: #555; }
  @media print {
    body { margin: 0 auto; padding: 0; }
    .page { min-height: var(--_height); margin: 0; }
    .page + .page { break-before: page; }
  }
)";

}  // namespace wordladder::detail
