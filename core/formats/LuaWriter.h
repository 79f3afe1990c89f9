/// Writes a Lua file that returns one table, as Lua 5.1 and all later versions read it.
#pragma once

#include "core/map/Gid.h"

#include <QIODevice>
#include <QJsonValue>

#include <span>

namespace tw {

class LuaWriter {
public:
    LuaWriter(QIODevice& device, bool isMinimal) : m_device(device), m_isMinimal(isMinimal) {}

    /// For a name that may be any text.
    static QByteArray keyFor(const QString& name) { return '[' + quoted(name) + ']'; }

    // Without a key, it is the next item of a list. The first that is added is what the file returns. The
    // keys
    // of a JSON object must be plain names, and a null is left out.
    void add(QByteArrayView key, const QJsonValue& value);
    void addTable(QByteArrayView key, const std::function<void()>& fill);
    /// More items of a list, on one line.
    void addRow(std::span<const Gid> gids);

private:
    static QByteArray quoted(const QString& text);
    static QByteArray spelled(const QJsonValue& plain);
    void beginItem(QByteArrayView key);
    void breakLine();

    QIODevice& m_device;
    bool m_isMinimal;
    QByteArray m_waiting;
    int m_depth = 0;
    bool m_isFirst = true;
    bool m_staysOnLine = false;
};

} // namespace tw
