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
    // A window may be gone by the time that it is asked.
    XSetErrorHandler([](Display*, XErrorEvent*) { return 0; });
    XSelectInput(opened, XDefaultRootWindow(opened), StructureNotifyMask);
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

bool XInput::ping() const
{
    auto* display = static_cast<Display*>(m_display.get());
    Window focus = 0;
    int revert = 0;
    XGetInputFocus(display, &focus, &revert);
    int count = 0;
    if (Atom* protocols = nullptr;
        focus > PointerRoot && XGetWMProtocols(display, focus, &protocols, &count) != 0)
        XFree(protocols);
    if (count == 0)
        return false;
    XEvent event{};
    event.xclient = {ClientMessage, 0, 0, display, focus, XInternAtom(display, "WM_PROTOCOLS", 0), 32, {}};
    event.xclient.data.l[0] = static_cast<long>(XInternAtom(display, "_NET_WM_PING", 0));
    event.xclient.data.l[2] = static_cast<long>(focus);
    XSendEvent(display, focus, 0, NoEventMask, &event);
    XFlush(display);
    return true;
}

bool XInput::hasAnswered() const
{
    auto* display = static_cast<Display*>(m_display.get());
    bool hasAnswered = false;
    for (XEvent event{}; XPending(display) > 0;) {
        XNextEvent(display, &event);
        hasAnswered = hasAnswered ||
                      (event.type == ClientMessage &&
                       static_cast<Atom>(event.xclient.data.l[0]) == XInternAtom(display, "_NET_WM_PING", 0));
    }
    return hasAnswered;
}

void XInput::moveTo(int x, int y) const
{
    auto* display = static_cast<Display*>(m_display.get());
    XTestFakeMotionEvent(display, 0, x, y, 0);
    XFlush(display);
}

} // namespace tw::bench
