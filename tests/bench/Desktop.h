/// A screen of its own, on which a program is worked with real keys and clicks and timed by its pixels.
#pragma once

#include "tests/bench/peers/XInput.h"

#include <QFile>
#include <QProcess>

#include <functional>

namespace tw::bench {

class Desktop {
public:
    struct Timing {
        /// Until the middle of the screen last changed.
        double milliseconds = 0;
        /// The longest that its window left a question unanswered.
        double stall = 0;
        /// Until its threads came to rest, to a tenth of a second.
        double busy = 0;
    };
    /// A program that is busy for longer is left at that.
    static constexpr double mostMilliseconds = 20'000;

    explicit Desktop(const QString& folder);
    ~Desktop();
    Q_DISABLE_COPY_MOVE(Desktop)

    /// Ends the program, and leaves no settings but those that keep Tiled off the network.
    void clear();
    void start(const QString& program, const QString& file);
    /// Such as "Control_L+a".
    void press(const QString& keys);
    /// From the middle of the screen.
    void moveTo(int x, int y);
    void setButton(int button, bool isDown);
    void click(int button);
    /// Does that, and waits until the program has nothing more to do. Of one that `goesOn`, it takes the
    /// first frame after the input.
    Timing time(const std::function<void()>& action, bool goesOn = false);

private:
    std::size_t hashOfMiddle() const;
    /// Of all of the program's threads, in ticks of 10 ms.
    qint64 cpuTime() const;

    QString m_folder;
    QProcessEnvironment m_environment = QProcessEnvironment::systemEnvironment();
    QProcess m_server;
    QProcess m_manager;
    QProcess m_program;
    QFile m_screenFile;
    const uchar* m_pixels = nullptr;
    std::unique_ptr<XInput> m_connection;
};

} // namespace tw::bench
