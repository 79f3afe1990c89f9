#include "core/formats/LuaWriter.h"

#include "core/base/Text.h"

#include <QJsonArray>
#include <QJsonObject>

#include <charconv>

namespace tw {

QByteArray LuaWriter::quoted(const QString& text)
{
    QByteArray bytes = "\"";
    for (const char letter : text.toUtf8()) {
        if (letter == '"' || letter == '\\' || letter == '\n')
            bytes.append('\\').append(letter == '\n' ? 'n' : letter);
        else if (static_cast<uchar>(letter) < ' ')
            bytes += '\\' + QByteArray::number(int{letter}).rightJustified(3, '0');
        else
            bytes += letter;
    }
    return bytes + '"';
}

QByteArray LuaWriter::spelled(const QJsonValue& plain)
{
    if (plain.isDouble())
        return toText(plain.toDouble()).toLatin1();
    if (plain.isString())
        return quoted(plain.toString());
    return plain.toBool() ? "true" : "false";
}

void LuaWriter::breakLine()
{
    if (m_isMinimal)
        return;
    m_waiting += m_staysOnLine ? " " : '\n' + QByteArray(2 * qsizetype{m_depth}, ' ');
}

void LuaWriter::beginItem(QByteArrayView key)
{
    if (m_waiting.size() > 1 << 16)
        m_device.write(std::exchange(m_waiting, {}));
    if (m_depth == 0) {
        m_waiting += m_isMinimal ? "return" : "return ";
        return;
    }
    if (!std::exchange(m_isFirst, false))
        m_waiting += ',';
    breakLine();
    if (!key.isEmpty())
        m_waiting.append(key).append(m_isMinimal ? "=" : " = ");
}

void LuaWriter::addTable(QByteArrayView key, const std::function<void()>& fill)
{
    beginItem(key);
    m_waiting += '{';
    m_isFirst = true;
    ++m_depth;
    fill();
    --m_depth;
    if (!std::exchange(m_isFirst, false))
        breakLine();
    m_waiting += '}';
    if (m_depth == 0)
        m_device.write(std::exchange(m_waiting, {}) + '\n');
}

void LuaWriter::add(QByteArrayView key, const QJsonValue& value)
{
    if (value.isNull() || value.isUndefined())
        return;
    if (!value.isArray() && !value.isObject()) {
        beginItem(key);
        m_waiting += spelled(value);
        return;
    }
    const QJsonArray items = value.toArray();
    const QJsonObject members = value.toObject();
    const auto isNumber = [](const QJsonValue& each) { return each.isDouble(); };
    const bool wasOnLine = m_staysOnLine;
    addTable(key, [&] {
        m_staysOnLine = std::all_of(items.begin(), items.end(), isNumber) &&
                        std::all_of(members.begin(), members.end(), isNumber);
        for (const QJsonValue item : items)
            add({}, item);
        for (auto member = members.begin(); member != members.end(); ++member)
            add(member.key().toLatin1(), member.value());
    });
    m_staysOnLine = wasOnLine;
}

void LuaWriter::addRow(std::span<const Gid> gids)
{
    beginItem({});
    std::array<char, 16> digits{};
    for (const Gid& gid : gids) {
        if (&gid != gids.data())
            m_waiting += m_isMinimal ? "," : ", ";
        m_waiting.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), gid).ptr -
                                            digits.data());
    }
}

} // namespace tw
