#include "plugins/tiled/Output.h"

#include "plugins/tiled/Element.h"

namespace tw::tiled {
namespace {

constexpr std::size_t bufferSize = std::size_t{256} * 1024;

} // namespace

std::string Reindent::applyToIndent(std::string_view indent) const
{
    return indent.starts_with(from) ? to + std::string(indent.substr(from.size())) : std::string(indent);
}

std::string Reindent::applyToGap(std::string_view gap) const
{
    const std::size_t lineBreak = gap.rfind('\n');
    if (changesNothing() || lineBreak == gap.npos || gap.find_first_not_of(" \t\r\n,") != gap.npos)
        return std::string(gap);
    return std::string(gap.substr(0, lineBreak + 1)) + applyToIndent(gap.substr(lineBreak + 1));
}

Output::Output(const Destination& destination, std::string_view newline)
    : m_destination(destination), m_newline(newline), m_buffer(bufferSize)
{
}

Output& Output::operator<<(std::string_view text)
{
    if (text.size() < bufferSize) {
        commit(std::ranges::copy(text, reserve(text.size())).out);
    } else {
        flush();
        m_destination.device.write(text.data(), static_cast<qint64>(text.size()));
    }
    return *this;
}

char* Output::reserve(std::size_t size)
{
    if (m_used + size > m_buffer.size()) {
        flush();
        m_buffer.resize(std::max(m_buffer.size(), size));
    }
    return m_buffer.data() + m_used;
}

void Output::flush()
{
    if (m_destination.cancel.stop_requested())
        throw Stopped{};
    m_destination.device.write(m_buffer.data(), static_cast<qint64>(m_used));
    m_used = 0;
}

} // namespace tw::tiled
