/// Names and values repeat all through a file. Those that were seen lately are converted once, and share
/// their memory.
#pragma once

#include <QString>

#include <array>
#include <string_view>

namespace tw::tiled {

class TextCache {
public:
    /// `spelled` must outlive the cache. `convert` gives the text that it stands for.
    template <class Convert>
    const QString& textOf(std::string_view spelled, const Convert& convert)
    {
        std::uint32_t hash = 0;
        for (const char letter : spelled.substr(0, 24))
            hash = hash * 31 + static_cast<unsigned char>(letter);
        Entry& entry = m_entries[(hash * 0x9E3779B1) >> (32 - bits)];
        if (entry.spelled != spelled || !entry.spelled.data())
            entry = {spelled, convert()};
        return entry.text;
    }

private:
    static constexpr int bits = 9;
    struct Entry {
        std::string_view spelled;
        QString text;
    };
    std::array<Entry, 1 << bits> m_entries;
};

} // namespace tw::tiled
