/// What extensions call of the program itself: messages, questions, images and regions.
#pragma once

#include "core/editing/extensions/ExtensionTypes.h"
#include "core/editing/script/ScriptHost.h"
#include "core/formats/Formats.h"

#include <QVariant>

namespace tw {

class EditorHost : public ScriptHost {
    Q_OBJECT

public:
    /// Returns the text or the paths that were chosen; none for no.
    using Asker = std::function<QStringList(const ExtensionQuestion&)>;

    /// Without an asker, an alert is a warning, and any other question fails.
    EditorHost(const Formats& formats, ScriptModel& model, Asker asker)
        : m_formats(formats), m_model(model), m_asker(std::move(asker))
    {
    }

    QList<ExtensionMessage> takeMessages() { return std::exchange(m_messages, {}); }

    Q_INVOKABLE void say(int level, const QString& text);
    Q_INVOKABLE QStringList ask(int kind, const QString& title, const QString& text, const QString& proposed);
    /// Throws an error that names what is missing.
    Q_INVOKABLE void lack(const QString& name);
    /// As #rrggbb or #aarrggbb; empty for no colour.
    Q_INVOKABLE static QString colorNamed(const QString& name);
    Q_INVOKABLE static QObject* newImage();
    Q_INVOKABLE QObject* pictureOfMap(int map);
    Q_INVOKABLE static QObject* newRegion();
    Q_INVOKABLE QObject* regionOfLayer(int map, int layer);

private:
    const Formats& m_formats;
    ScriptModel& m_model;
    Asker m_asker;
    QList<ExtensionMessage> m_messages;
};

} // namespace tw
