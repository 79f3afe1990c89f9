/// The tab for texture scripts. A script runs only after Run, and from then on at each change.
#include "core/art/TextureScripts.h"
#include "core/vfs/Paths.h"
#include "widgets/controls/DockContents.h"
#include "widgets/controls/FormPanel.h"
#include "widgets/controls/Labels.h"
#include "widgets/controls/LatestJob.h"
#include "widgets/controls/Thumbnails.h"
#include "widgets/controls/ValueSlider.h"
#include "widgets/dialogs/CodeEditor.h"
#include "widgets/dialogs/NewTerrainDialog.h"
#include "widgets/dialogs/Saving.h"
#include "widgets/features/sprites/Generator.h"

#include <QPainter>
#include <QVBoxLayout>
#include <QtMath>

#include <cmath>

namespace tw {
namespace {

class TexturePreview : public QWidget {
public:
    TexturePreview()
    {
        setAccessibleName(Tr::tr("Preview"));
        setMinimumHeight(200);
        m_clock.start();
    }

    void showArtwork(const Artwork& artwork)
    {
        m_artwork = artwork;
        update();
    }

    void setTiled(bool isTiled)
    {
        m_isTiled = isTiled;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.fillRect(rect(), checkerboard(palette()));
        if (m_artwork.frames.isEmpty())
            return;
        const QImage& frame =
            m_artwork.frames[m_clock.elapsed() / m_artwork.milliseconds % m_artwork.frames.size()];
        const double fit =
            std::min(1.0 * width() / frame.width(), 1.0 * height() / frame.height()) / (m_isTiled ? 2.5 : 1);
        const double zoom = fit < 1 ? fit : std::floor(fit);
        QRectF tile({}, frame.size() * zoom);
        tile.moveCenter(rect().center());
        QBrush brush(frame);
        brush.setTransform({zoom, 0, 0, zoom, std::floor(tile.x()), std::floor(tile.y())});
        painter.fillRect(m_isTiled ? rect()
                                   : QRect(qFloor(tile.x()), qFloor(tile.y()), qFloor(tile.width()),
                                           qFloor(tile.height())),
                         brush);
        if (m_artwork.frames.size() > 1 && !std::exchange(m_isDue, true))
            QTimer::singleShot(std::max(16, m_artwork.milliseconds / 2), this, [this] {
                m_isDue = false;
                update();
            });
    }

private:
    Artwork m_artwork;
    bool m_isTiled = true;
    bool m_isDue = false;
    QElapsedTimer m_clock;
};

class TextureStudio : public QWidget {
public:
    explicit TextureStudio(const GeneratorPlace& place)
        : m_place(place), m_editor(new CodeEditor(place.shell, "texture", {Tr::tr("Texture scripts"), {"c"}},
                                                  [this] { startOver(); }))
    {
        m_message->setAccessibleName(Tr::tr("Script messages"));
        m_message->setMargin(8);
        fillWith(*this, {m_editor, m_message});
        setFocusProxy(m_editor);
        m_pause.setSingleShot(true);
        m_pause.setInterval(120);
        connect(m_editor, &QPlainTextEdit::textChanged, &m_pause, qOverload<>(&QTimer::start));
        connect(&m_pause, &QTimer::timeout, this, &TextureStudio::refresh);
        addOptions();
        addActions();
        place.shell.addOpener([this](const QString& path) {
            if (extensionOf(path) != "c")
                return false;
            m_editor->open(path);
            return true;
        });
    }

    Generator generator() { return {Tr::tr("Textures"), this, m_options, m_result}; }

protected:
    void showEvent(QShowEvent* /*event*/) override
    {
        if (!std::exchange(m_hasScript, true))
            showExample(std::clamp(m_place.shell.settings().value("textures/example").toInt(), 0,
                                   m_example->count() - 1));
    }

private:
    void addOptions()
    {
        QStringList titles;
        for (const TextureExample& example : textureExamples())
            titles.append(example.title);
        m_example =
            m_options->addChoice(Tr::tr("Example"), titles, [this](int index) { showExample(index); });
        const auto onChange = [this](double) { keepSliders(job(), true); };
        m_width = m_options->addSlider(Tr::tr("Width"), {4, 1024, 0, {}, true}, 16, onChange);
        m_height = m_options->addSlider(Tr::tr("Height"), {4, 1024, 0, {}, true}, 16, onChange);
        m_frames = m_options->addSlider(Tr::tr("Frames"), {1, 64, 0}, 8, onChange);
        m_seconds = m_options->addSlider(Tr::tr("Length"), {0.1, 10, 1, Tr::tr(" s")}, 1, onChange);
        m_options->addHeading(Tr::tr("Parameters"));
        m_fixedRows = m_options->form().rowCount();
    }

    void addActions()
    {
        Shell& shell = m_place.shell;
        const auto hasTexture = [this] { return m_place.isShowing() && m_texture; };
        const auto run = [this] {
            m_isLive = true;
            refresh();
        };
        const QList<QAction*> script = shell.actions().add(
            Menu::Sprites, {{.id = "run-texture-script",
                             .text = Tr::tr("Run Texture Script"),
                             .run = run,
                             .keys = "Ctrl+R",
                             .icon = "play-fill",
                             .isEnabled = m_place.isShowing},
                            {.id = "open-texture-script",
                             .text = Tr::tr("Open Texture Script…"),
                             .run = [this] { m_editor->chooseAndOpen(); },
                             .icon = "folder2-open",
                             .isEnabled = m_place.isShowing},
                            {.id = "save-texture-script",
                             .text = Tr::tr("Save Texture Script"),
                             .run = [this] { saveDocument(m_place.shell, m_editor->script()); },

                             .icon = "save",
                             .isEnabled = m_place.isShowing},
                            {.id = "save-texture-script-as",
                             .text = Tr::tr("Save Texture Script As…"),
                             .run = [this] { saveDocumentAs(m_place.shell, m_editor->script()); },

                             .isEnabled = m_place.isShowing}});
        QToolBar* buttons = dockButtons(script.mid(0, 3));
        buttons->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        layout()->addWidget(buttons);
        auto* column = new QVBoxLayout(m_result);
        auto* tiled = new QCheckBox(Tr::tr("Show tiled"));
        tiled->setChecked(true);
        connect(tiled, &QCheckBox::toggled, m_preview, &TexturePreview::setTiled);
        column->addWidget(m_preview, 1);
        column->addWidget(tiled);
        for (QAction* action : shell.actions().add(
                 Menu::Sprites,
                 {{.id = "use-texture-as-tileset",
                 .text = Tr::tr("Use Texture as Tileset"),
                 .run = [this, &shell] { useInMap(shell, m_texture->name, {*m_texture}); },
                 .keys = "Ctrl+T",
                 .icon = "grid-3x3-gap",
                 .isEnabled = hasTexture},
                  {.id = "use-texture-as-terrain",
                  .text = Tr::tr("Use Texture as Terrain…"),
                  .run =
                       [this, &shell] {
                           askForTerrainFromTextures(
                               shell, SourceFile{m_texture->name + ".c", job().source.toUtf8()});
                       },
                  .icon = "tree",
                  .isEnabled = hasTexture,
                  .hint = Tr::tr("47 tiles with edges and corners, for the terrain brush.")},
                  {.id = "export-texture",
                  .text = Tr::tr("Export Texture…"),
                  .run = [this, &shell] { exportArtworks(shell, m_texture->name, {*m_texture}); },
                  .keys = "Ctrl+E",
                  .icon = "box-arrow-up",
                  .isEnabled = hasTexture}}))
            column->addWidget(actionButton(action));
    }

    /// The examples are the program's own, so choosing one is asking to run it.
    void showExample(int index)
    {
        const TextureExample example = textureExamples().at(index);
        if (!m_editor->open(example.path, true))
            return;
        m_place.shell.settings().setValue("textures/example", index);
        m_example->setCurrentIndex(index);
        m_frames->setValue(example.isAnimated ? 8 : 1);
        m_isLive = true;
        TextureJob left = job();
        const QVariantMap saved = m_place.shell.settings().value(settingOfExample()).toMap();
        for (const auto& [name, value] : saved.asKeyValueRange())
            left.values.insert(name, value.toFloat());
        left.source += saved["/size"].toString();
        m_editor->script().resetToExample({example.path, sourceWithSliders(left, false).toUtf8()});
        refresh();
    }

    QString settingOfExample() const { return "textures/" + m_editor->script().proposedName(); }

    TextureJob job() const
    {
        return {fileNameOf(m_editor->name()),
                m_editor->script().value(),
                {qRound(m_width->value()), qRound(m_height->value())},
                qRound(m_frames->value()),
                m_seconds->value()};
    }

    /// In the script's text. An example that is otherwise as it came needs no saving: the settings keep them.
    void keepSliders(const TextureJob& wanted, bool isOfSize)
    {
        ScriptDocument& script = m_editor->script();
        const QString source = sourceWithSliders(wanted, isOfSize);
        if (m_example->currentIndex() < 0 || script.isModified() || !script.path().isEmpty()) {
            script.setText(source);
        } else {
            QVariantMap saved = m_place.shell.settings().value(settingOfExample()).toMap();
            for (const auto& [name, value] : wanted.values.asKeyValueRange())
                saved.insert(name, value);
            if (isOfSize)
                saved.insert(
                    "/size",
                    sourceWithSliders({{}, {}, wanted.size, wanted.frames, wanted.seconds}, true).mid(1));
            m_place.shell.settings().setValue(settingOfExample(), saved);
            script.resetToExample({script.title(), source.toUtf8()});
        }
        refresh();
    }

    void startOver()
    {
        m_hasScript = true;
        m_isLive = false;
        m_job.cancel();
        m_example->setCurrentIndex(-1);
        showParameters({});
        m_preview->showArtwork({});
        m_texture.reset();
        refresh();
        m_message->setText(compose(
            Tr::tr("%1 has not been run. Press Ctrl+R to run it, confined, and again at each change."),
            fileNameOf(m_editor->name())));
        m_place.show();
    }

    void refresh()
    {
        m_pause.stop();
        if (TextureJob stated = job(); readSliders(stated)) {
            m_width->setValue(stated.size.width());
            m_height->setValue(stated.size.height());
            m_frames->setValue(stated.frames);
            m_seconds->setValue(stated.seconds);
        }
        if (!m_isLive)
            return;
        m_job.start(
            [job = job()](const Cancel& cancel) { return std::optional(runTexture(job, cancel)); },
            [this](const std::optional<Result<Texture>>& made) { present(made.value_or(cancelled({}))); });
    }

    void present(const Result<Texture>& made)
    {
        const Problems problems = made ? made->warnings : Problems{made.problem()};
        m_editor->markLine(problems.value(0).line);
        m_message->setText(problems.isEmpty()
                               ? compose(Tr::tr("%1 runs at each change."), fileNameOf(m_editor->name()))
                               : problems.first().text());
        m_texture = made ? std::optional(made->artwork) : std::nullopt;
        if (made) {
            m_preview->showArtwork(made->artwork);
            showParameters(made->parameters);
        }
        m_place.shell.actions().refresh();
    }

    /// The sliders start over when the script declares them differently.
    void showParameters(const QList<TextureParameter>& parameters)
    {
        const auto rangeOf = [](const TextureParameter& each) {
            return std::tie(each.name, each.lowest, each.highest);
        };
        if (std::ranges::equal(std::exchange(m_parameters, parameters), parameters, {}, rangeOf, rangeOf)) {
            for (qsizetype i = 0; i < parameters.size(); ++i)
                if (std::abs(m_sliders[i]->value() - parameters[i].value) > 1e-4)
                    m_sliders[i]->setValue(parameters[i].value);
            return;
        }
        while (m_options->form().rowCount() > m_fixedRows)
            m_options->form().removeRow(m_fixedRows);
        m_sliders.clear();
        for (const TextureParameter& each : parameters)
            m_sliders.append(m_options->addSlider(printable(each.name), {each.lowest, each.highest},
                                                  each.value, [this, name = each.name](double value) {
                                                      TextureJob wanted = job();
                                                      wanted.values.insert(name, static_cast<float>(value));
                                                      keepSliders(wanted, false);
                                                  }));
    }

    GeneratorPlace m_place;
    CodeEditor* m_editor;
    QLabel* m_message = hintLabel();
    FormPanel* m_options = new FormPanel;
    QWidget* m_result = new QWidget;
    TexturePreview* m_preview = new TexturePreview;
    QComboBox* m_example = nullptr;
    ValueSlider* m_width = nullptr;
    ValueSlider* m_height = nullptr;
    ValueSlider* m_frames = nullptr;
    ValueSlider* m_seconds = nullptr;
    int m_fixedRows = 0;
    QList<TextureParameter> m_parameters;
    QList<ValueSlider*> m_sliders;
    std::optional<Artwork> m_texture;
    bool m_hasScript = false;
    bool m_isLive = false;
    QTimer m_pause;
    LatestJob m_job;
};

} // namespace

Generator makeTextures(const GeneratorPlace& place)
{
    return (new TextureStudio(place))->generator();
}

} // namespace tw
