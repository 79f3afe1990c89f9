#include "widgets/controls/Icons.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace tw {
namespace {

class ThemedIcon : public QIconEngine {
public:
    ThemedIcon(QString path, bool isFaint) : m_path(std::move(path)), m_isFaint(isFaint) {}

    QIconEngine* clone() const override { return new ThemedIcon(m_path, m_isFaint); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        const QPalette palette = QApplication::palette();
        const QColor color = mode == QIcon::Disabled || m_isFaint
                                 ? palette.color(QPalette::Disabled, QPalette::Text)
                                 : palette.color(state == QIcon::On ? QPalette::Link : QPalette::Text);
        const QString key = m_path + color.name() + QString::number(size.width());
        QPixmap result;
        if (size.isEmpty() || QPixmapCache::find(key, &result))
            return result;
        result = QPixmap(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        QSvgRenderer(m_path).render(&painter);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(result.rect(), color);
        painter.end();
        QPixmapCache::insert(key, result);
        return result;
    }

private:
    QString m_path;
    bool m_isFaint;
};

QIcon load(const QString& name, bool isFaint)
{
    const QString path = ":/icons/" + name + ".svg";
    return QFile::exists(path) ? QIcon(new ThemedIcon(path, isFaint)) : QIcon();
}

} // namespace

QIcon icon(const QString& name)
{
    return load(name, false);
}

QIcon faintIcon(const QString& name)
{
    return load(name, true);
}

} // namespace tw
