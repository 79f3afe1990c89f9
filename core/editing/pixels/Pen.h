/// What pixels are painted with.
#pragma once

#include <QObject>
#include <QRgb>

#include <functional>

namespace tw {

struct PenOptions {
    enum class Tool { Pencil, Eraser, Fill, Line, Picker, Select };

    Tool tool = Tool::Pencil;
    QRgb color = 0xFFFFFFFF;
    /// Pixels across.
    int size = 1;
    /// Within the tile or frame: from left to right, and from top to bottom.
    bool mirrorsAcross = false;
    bool mirrorsDown = false;

    friend bool operator==(const PenOptions&, const PenOptions&) = default;
};

class Pen : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    const PenOptions& options() const { return m_options; }
    template <class Value>
    void set(Value PenOptions::*option, const Value& value)
    {
        if (std::exchange(m_options.*option, value) != value)
            emit changed();
    }
    /// With a tool that paints it. A transparent colour takes the eraser.
    void take(QRgb color);

    /// Whether an editor that uses it is in view.
    bool isInUse() const { return m_users > 0; }
    void countUser(int more);

signals:
    void changed();

private:
    PenOptions m_options;
    int m_users = 0;
};

} // namespace tw
