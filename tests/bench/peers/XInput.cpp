#include "tests/bench/peers/XInput.h"

#include <X11/extensions/XTest.h>

#include <stdexcept>

namespace tw::bench {

XInput::XInput(const char* display)
{
    Display* opened = XOpenDisplay(display);
    if (!opened)
        throw std::runtime_error("The display cannot be opened");
    m_display.reset(opened, XCloseDisplay);
}

void XInput::setKey(const char* name, bool isDown) const
{
    auto* display = static_cast<Display*>(m_display.get());
    XTestFakeKeyEvent(display, XKeysymToKeycode(display, XStringToKeysym(name)), isDown ? 1 : 0, 0);
    XFlush(display);
}

void XInput::setButton(int button, bool isDown) const
{
    auto* display = static_cast<Display*>(m_display.get());
    XTestFakeButtonEvent(display, button, isDown ? 1 : 0, 0);
    XFlush(display);
}

void XInput::moveTo(int x, int y) const
{
    auto* display = static_cast<Display*>(m_display.get());
    XTestFakeMotionEvent(display, 0, x, y, 0);
    XFlush(display);
}

} // namespace tw::bench
