#include "app/screens/picker_screen.h"

namespace cellcade {
namespace {

class PickerScreen final : public DialogScreen {
 public:
  PickerScreen(Context& app, Picker picker, std::function<void(int32_t)> on_choice)
      : DialogScreen(app), picker_(std::move(picker)), on_choice_(std::move(on_choice)) {}

  Message name() const override { return picker_.label; }

  void draw_dialog(Ui& ui) override {
    Dialog dialog(ui, {name(), 380});
    if (dialog.title(name(), false)) close();
    dialog.begin_body();
    const Group group(ui, Role::RadioGroup, name());
    for (int32_t i = 0; i < size_of(picker_.items); ++i) {
      if (!ui.list_item(picker_.items[i], i == picker_.chosen)) continue;
      close();
      on_choice_(i);
    }
  }

 private:
  Picker picker_;
  std::function<void(int32_t)> on_choice_;
};

}  // namespace

void picker_button(Ui& ui, Context& app, Picker picker, std::function<void(int32_t)> on_choice) {
  Button button = picker.items[picker.chosen];
  const std::string key = picker.label.english();
  button.name = tr("%1: %2", picker.label, button.label);
  button.key = key;
  button.opens_list = true;
  if (ui.button(button)) app.open<PickerScreen>(std::move(picker), std::move(on_choice));
}

}  // namespace cellcade
