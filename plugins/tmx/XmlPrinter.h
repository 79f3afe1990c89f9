/// Writes elements anew, in the way Tiled does.
#pragma once

#include "plugins/tiled/Element.h"
#include "plugins/tiled/Output.h"

namespace tw::tiled {

class XmlPrinter {
public:
    /// `step` is the indent of one level. Letters above `highestLetter` become character references.
    XmlPrinter(Output& out, std::string_view step, char32_t highestLetter)
        : m_out(out), m_step(step), m_highestLetter(highestLetter)
    {
    }

    /// One like `other` for another output, and perhaps another thread.
    XmlPrinter(Output& out, const XmlPrinter& other)
        : m_out(out), m_step(other.m_step), m_highestLetter(other.m_highestLetter),
          m_isMinimal(other.m_isMinimal), m_droppedLetters(other.m_droppedLetters)
    {
    }

    /// Offered every element inside a new one. It returns whether it wrote the element itself.
    using Delegate = std::function<bool(const Element&, const std::string& indent)>;
    void setDelegate(Delegate delegate) { m_delegate = std::move(delegate); }

    void leaveOutLineBreaks() { m_isMinimal = true; }

    /// `indent` is that of the line that the element starts on.
    void element(const Element& element, const std::string& indent);
    /// What goes between the element's tags.
    void content(const Element& element, const std::string& indent);
    void attribute(const Field& field);
    void attributeValue(const QString& value, char quote) { escape(value, quote); }

    std::string deeper(const std::string& indent) const { return indent + std::string(m_step); }
    static bool hasContent(const Element& element);
    /// Whether a text held a control character, which XML cannot express.
    bool droppedLetters() const { return *m_droppedLetters; }

private:
    std::string lineBreak(const std::string& indent) const
    {
        return m_isMinimal ? std::string() : std::string(m_out.newline()) + indent;
    }
    void startLine(std::string_view indent)
    {
        if (!m_isMinimal)
            m_out.startLine(indent);
    }
    void cells(const CellBlock& cells, const std::string& indent);
    /// `quote` is 0 for the text of an element.
    void escape(const QString& text, char quote);

    Output& m_out;
    std::string_view m_step;
    char32_t m_highestLetter;
    bool m_isMinimal = false;
    Delegate m_delegate;
    std::shared_ptr<std::atomic<bool>> m_droppedLetters = std::make_shared<std::atomic<bool>>();
};

} // namespace tw::tiled
