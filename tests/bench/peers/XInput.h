/// Keys and clicks for an X server, as if from its own devices. Apart, since Xlib's macros clash with Qt's
/// names.
#pragma once

#include <memory>

namespace tw::bench {

class XInput {
public:
    explicit XInput(const char* display);

    /// By the name of its symbol, such as "Control_L".
    void setKey(const char* name, bool isDown) const;
    void setButton(int button, bool isDown) const;
    void moveTo(int x, int y) const;
    /// Asks the window that has the focus whether it is alive, as a window manager does. Its own thread
    /// answers. Returns false where no window has it.
    bool ping() const;
    bool hasAnswered() const;

private:
    std::shared_ptr<void> m_display;
};

} // namespace tw::bench
