#include "app/configure.h"

#include "app/input/keymap.h"
#include "app/sounds.h"

namespace cellcade {
namespace {

void set_pref(Arcade& arcade, Pref pref, int32_t value) {
  arcade.settings.keep(pref, std::clamp(value, info_of(pref).min, info_of(pref).max),
                       arcade.outbox);
  if (pref == Pref::Language) arcade.translator.try_again();
  if (arcade.sheet() == Sheet::Choice) arcade.close_sheet();
  // A sample comes after the new volume.
  arcade.settle();
  if (pref == Pref::Effects) play_note({"pluck", 523, 120}, false, arcade.outbox);
  if (pref == Pref::Music) play_note({"lead", 523, 400}, false, arcade.outbox);
}

void show_handling(Arcade& arcade, const Entry& game) {
  const Plan plan = Plan::of(game, *game.info->trial, arcade.random_seed());
  arcade.trial = std::make_unique<Session>(Run(plan));
  arcade.trial->tune(arcade.settings);
  arcade.show_sheet(Sheet::Handling);
}

void set_handling(Arcade& arcade, Action action, int32_t value) {
  const Info& info = arcade.trial->plan().info();
  const HandlingInfo& handling = info.handling[action.a];
  if (action.verb == Verb::StepHandling)
    value = arcade.settings.handling(info, handling) + action.b;
  arcade.settings.keep_handling(info, handling, std::clamp(value, handling.min, handling.max),
                                arcade.outbox);
  arcade.trial->tune(arcade.settings);
  if (arcade.session() != nullptr) arcade.session()->tune(arcade.settings);
}

// The run's, or else the one that the chosen card would start.
Plan plan_at_hand(const Arcade& arcade) {
  if (arcade.session() != nullptr) return arcade.session()->plan();
  const Entry& game = arcade.catalog[arcade.selected_game];
  return arcade.settings.plan(game, arcade.settings.mode(*game.info));
}

void on_settings(Arcade& arcade, Action action, int32_t value) {
  switch (action.verb) {
    case Verb::SetPref:
      set_pref(arcade, static_cast<Pref>(action.a), action.b < 0 ? value : action.b);
      break;
    case Verb::Mute:
      arcade.settings.keep(Pref::Sound, arcade.settings.sound() ? 1 : 0, arcade.outbox);
      Herald::say(arcade, arcade.settings.sound() ? "Sound: On" : "Sound: Off");
      break;
    case Verb::SetSettingsTab:
      arcade.browsing.settings_tab = static_cast<SettingsTab>(action.a);
      arcade.browsing.first = 0;
      break;
    case Verb::ShowChoices:
      arcade.browsing.pref = static_cast<Pref>(action.a);
      arcade.show_sheet(Sheet::Choice);
      break;
    case Verb::ShowHandling: show_handling(arcade, arcade.catalog[action.a]); break;
    case Verb::FillScreen: arcade.outbox.begin("fullscreen").end_object(); break;
    case Verb::OpenTab:
      arcade.outbox.begin("tab")
          .field("query", arcade.session() != nullptr ? query_of(arcade.session()->plan()) : "")
          .end_object();
      break;
    case Verb::ShowLicences: arcade.outbox.begin("licences").end_object(); break;
    default: set_handling(arcade, action, value);
  }
}

void on_keys(Arcade& arcade, Action action) {
  const std::vector<KeySet> sets = key_sets(arcade.catalog);
  Rebinding& rebinding = arcade.rebinding;
  const Keymap keymap = keymap_of(&sets[rebinding.set].plan, arcade.settings);
  const Bindable& control = keymap[rebinding.control];
  switch (action.verb) {
    case Verb::ShowKeys:
      for (int32_t set = 0; set < size_of(sets); ++set) {
        if (sets[set].plan.bindings().data() == plan_at_hand(arcade).bindings().data() &&
            sets[set].plan.mode->classic == plan_at_hand(arcade).mode->classic) {
          rebinding = {set};
        }
      }
      arcade.show_sheet(Sheet::Keys);
      break;
    case Verb::SetKeySet:
      if (arcade.sheet() == Sheet::Keys) rebinding = {action.a};
      arcade.browsing.first = 0;
      break;
    case Verb::ShowKey:
      rebinding.control = std::min(action.a, size_of(keymap) - 1);
      arcade.show_sheet(Sheet::Key);
      break;
    case Verb::Listen: rebinding.listening = action.a != 0 && arcade.sheet() == Sheet::Key; break;
    case Verb::Unbind:
      control.remove(nth_part(control.keys, ' ', action.a), arcade.settings, arcade.outbox);
      break;
    default:
      for (const Bindable& entry : keymap) {
        if (arcade.sheet() == Sheet::Keys || &entry == &control)
          entry.reset(arcade.settings, arcade.outbox);
      }
  }
}

void on_embedding(Arcade& arcade, Action action) {
  Embedding& embedding = arcade.embedding;
  arcade.parcel = {};
  switch (action.verb) {
    case Verb::ShowEmbed:
      embedding.plan = plan_at_hand(arcade);
      arcade.show_sheet(Sheet::Embed);
      break;
    case Verb::EmbedMode:
      embedding.plan =
          Plan::of(arcade.catalog[action.a], arcade.catalog[action.a].info->modes[action.b], 0);
      break;
    case Verb::EmbedOption:
      if (action.a >= size_of(embedding.plan.mode->options)) break;
      embedding.plan.choose(embedding.plan.mode->options[action.a], concat(action.b));
      break;
    case Verb::EmbedSwitch: embedding.on[action.a] = action.b != 0; break;
    default:
      arcade.parcel.link = embedding.snippet(arcade.page.address);
      arcade.parcel.hand_over(Way::Copy, arcade.outbox);
  }
}

}  // namespace

void configure(Arcade& arcade, Action action, int32_t value) {
  if (action.verb >= Verb::ShowEmbed) {
    on_embedding(arcade, action);
  } else if (action.verb >= Verb::ShowKeys) {
    on_keys(arcade, action);
  } else {
    on_settings(arcade, action, value);
  }
}

}  // namespace cellcade
