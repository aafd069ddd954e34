//! Hands the window's and the gamepads' events to the shell, in the order that they happened.

use bevy::input::gamepad::{GamepadConnection, GamepadEvent, GamepadRumbleIntensity, GamepadRumbleRequest};
use bevy::input::mouse::MouseScrollUnit;
use bevy::prelude::*;
use bevy::window::{FileDragAndDrop, WindowEvent};

use super::enlarge::Fit;
use super::keyboard::Keyboard;
use super::{Game, Step, layout};
use crate::platform::IS_BROWSER;
use crate::shell::input::{Control, Event};

/// How far a touchpad scrolls for one notch of a wheel, in pixels. A browser tells of a wheel in pixels too.
const PIXELS_A_NOTCH: f32 = if IS_BROWSER { 100.0 } else { 40.0 };

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, read_layout)
        .add_systems(Update, (forward_window, forward_gamepads).chain().in_set(Step::Listen))
        .add_systems(Update, rumble.in_set(Step::Show).run_if(|| !IS_BROWSER));
}

fn read_layout(game: NonSend<Game>) {
    layout::read_into(&mut game.0.borrow_mut().cx.input.labels);
}

fn forward_window(
    game: NonSend<Game>,
    window: Single<&Window>,
    mut events: MessageReader<WindowEvent>,
    mut scrolled: Local<f32>,
    mut keyboard: Local<Keyboard>,
) {
    let mut shell = game.0.borrow_mut();
    let fit = Fit::of(shell.area(), window.physical_size());
    let input = &mut shell.cx.input;
    for event in events.read() {
        match event {
            WindowEvent::KeyboardInput(key) => keyboard.forward(key, input, layout::read_into),
            WindowEvent::Ime(Ime::Preedit { value, .. }) => input.push(Event::Composing(value.clone())),
            WindowEvent::Ime(Ime::Commit { value, .. }) => {
                input.push(Event::Typed(value.replace(char::is_control, "")))
            }
            WindowEvent::CursorMoved(moved) => {
                input.push(Event::Pointer(fit.to_canvas(moved.position * window.scale_factor())))
            }
            WindowEvent::MouseButtonInput(click) => {
                input.push(change(Control::Mouse(click.button), click.state.is_pressed()))
            }
            WindowEvent::MouseWheel(wheel) => {
                *scrolled += if wheel.unit == MouseScrollUnit::Line { wheel.y } else { wheel.y / PIXELS_A_NOTCH };
                if scrolled.abs() >= 1.0 {
                    input.push(Event::Wheel(*scrolled as i32));
                    *scrolled = scrolled.fract();
                }
            }
            WindowEvent::WindowFocused(focus) if focus.focused => {
                layout::read_into(&mut input.labels);
                input.push(Event::FocusGained);
            }
            // Some systems start a window by saying that it lacks the focus, which it never had.
            WindowEvent::WindowFocused(_) if input.has_focus() => {
                keyboard.let_go();
                input.push(Event::FocusLost);
            }
            WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) => {
                input.push(Event::Dropped(path_buf.clone()))
            }
            WindowEvent::WindowCloseRequested(_) => input.push(Event::CloseRequested),
            _ => {}
        }
    }
}

fn change(control: Control, is_down: bool) -> Event {
    if is_down { Event::Down(control) } else { Event::Up(control) }
}

fn forward_gamepads(game: NonSend<Game>, mut events: MessageReader<GamepadEvent>) {
    let input = &mut game.0.borrow_mut().cx.input;
    for event in events.read() {
        match event {
            GamepadEvent::Connection(pad) if pad.connection == GamepadConnection::Disconnected => {
                input.pad_lost(pad.gamepad)
            }
            GamepadEvent::Connection(_) => input.push(Event::PadConnected),
            GamepadEvent::Button(change) => input.pad_button(change.entity, change.button, change.state.is_pressed()),
            GamepadEvent::Axis(change) => input.pad_axis(change.entity, change.axis, change.value),
        }
    }
}

fn rumble(game: NonSend<Game>, mut requests: MessageWriter<GamepadRumbleRequest>) {
    if let Some((gamepad, rumble)) = game.0.borrow_mut().cx.input.take_rumble()
        && let Some(motors) = rumble.motors()
    {
        let intensity = GamepadRumbleIntensity { strong_motor: motors.strong, weak_motor: motors.weak };
        requests.write(GamepadRumbleRequest::Add { gamepad, intensity, duration: motors.duration });
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;
    use std::rc::Rc;

    use bevy::input::InputPlugin;
    use bevy::input::gamepad::{
        GamepadConnectionEvent, RawGamepadAxisChangedEvent, RawGamepadButtonChangedEvent, RawGamepadEvent,
    };

    use super::*;
    use crate::testing::rig::{CORRIDOR, Rig};

    /// Bevy's own input systems, fed as the gamepad driver feeds them.
    struct Console {
        app: App,
        shell: Rc<RefCell<crate::shell::Shell>>,
        pad: Entity,
    }

    impl Console {
        fn new(shell: crate::shell::Shell) -> Self {
            let (shell, mut app) = (Rc::new(RefCell::new(shell)), App::new());
            app.add_plugins(InputPlugin).insert_non_send(Game(Rc::clone(&shell)));
            app.add_systems(Update, (forward_gamepads, rumble));
            Self { pad: app.world_mut().spawn_empty().id(), app, shell }
        }

        fn send(&mut self, event: impl Into<RawGamepadEvent>) -> serde_json::Value {
            let event = event.into();
            if let RawGamepadEvent::Connection(connection) = &event {
                self.app.world_mut().write_message(connection.clone());
            }
            self.app.world_mut().write_message(event);
            self.app.update();
            let mut shell = self.shell.borrow_mut();
            (0..4).for_each(|_| shell.tick());
            shell.status()
        }

        fn plug(&mut self, is_in: bool) -> serde_json::Value {
            let connected = GamepadConnection::Connected { name: "pad".to_owned(), vendor_id: None, product_id: None };
            self.send(GamepadConnectionEvent::new(
                self.pad,
                if is_in { connected } else { GamepadConnection::Disconnected },
            ))
        }

        fn button(&mut self, button: GamepadButton, value: f32) -> serde_json::Value {
            self.send(RawGamepadButtonChangedEvent::new(self.pad, button, value))
        }

        fn stick(&mut self, tilt: f32) -> serde_json::Value {
            self.send(RawGamepadAxisChangedEvent::new(self.pad, GamepadAxis::LeftStickX, tilt))
        }
    }

    #[test]
    fn a_dash_shakes_the_gamepad_in_use_unless_that_is_switched_off_or_the_game_is_calm() {
        for (rumble, calm, uses_keys, shakes) in
            [(true, false, false, 1), (false, false, false, 0), (true, true, false, 0), (true, false, true, 0)]
        {
            let Rig { shell, home: _home } = Rig::playing(CORRIDOR);
            let mut console = Console::new(shell);
            console.shell.borrow_mut().cx.change_settings(|settings| (settings.rumble, settings.calm) = (rumble, calm));
            console.plug(true);
            console.stick(0.9);
            if uses_keys {
                console.shell.borrow_mut().cx.input.push(Event::Down(Control::Key(KeyCode::KeyC)));
                console.stick(1.0);
            } else {
                console.button(GamepadButton::East, 1.0);
            }
            console.app.update();
            console.app.update();
            let requests = console.app.world().resource::<Messages<GamepadRumbleRequest>>();
            let shaken: Vec<_> = requests.get_cursor().read(requests).map(GamepadRumbleRequest::gamepad).collect();
            assert_eq!(shaken, vec![console.pad; shakes], "{rumble} {calm} {uses_keys}");
            console.shell.borrow_mut().close();
        }
    }

    #[test]
    fn a_gamepad_plays_when_plugged_in_and_pauses_the_game_when_pulled_out() {
        let Rig { shell, home: _home } = Rig::playing(CORRIDOR);
        let mut console = Console::new(shell);
        assert_eq!(console.plug(true)["notice"], "Gamepad connected");
        assert_eq!(console.stick(0.2)["held"], "-");
        assert_eq!(console.stick(0.9)["held"], "R");
        assert_eq!(console.button(GamepadButton::South, 1.0)["held"], "RJ");
        assert_eq!(console.plug(false)["screen"], "pause");
        console.plug(true);
        let resumed = console.button(GamepadButton::Start, 1.0);
        assert_eq!((&resumed["screen"], &resumed["held"]), (&"play".into(), &"-".into()));
    }
}
