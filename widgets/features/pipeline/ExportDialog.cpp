#include "widgets/features/pipeline/ExportDialog.h"

#include "core/vfs/Paths.h"
#include "widgets/dialogs/FileDialogs.h"

#include <QFileDialog>
#include <QPushButton>

namespace tw {

ExportDialog::ExportDialog(Shell& shell, ExtensionSession& extensions, Subject subject,
                           const StoredExport& target, const ExportOptions& options)
    : FormDialog(shell, subject == Subject::ManyMaps ? Tr::tr("Export All Maps") : Tr::tr("Export As"),
                 Tr::tr("Export")),
      m_shell(shell), m_extensions(extensions), m_subject(subject),
      m_browse(new QPushButton(Tr::tr("Browse…")))
{
    addRows();
    m_path->setText(QDir::toNativeSeparators(target.target));
    listFormats(target.format);
    m_preset->setCurrentIndex(subject == Subject::Tileset ? 0
                                                          : std::max(0, m_preset->findData(options.preset)));
    for (qsizetype i = 0; i < m_switches.size(); ++i)
        m_switches[i]->setChecked(options.effective().*ExportOptions::switches()[i].isOn);
    if (target.format.isEmpty())
        followName();
    if (m_preset->currentIndex() > 0)
        followPreset();
    followFormat();

    connect(m_preset, &QComboBox::currentIndexChanged, this, &ExportDialog::followPreset);
    connect(m_format, &QComboBox::currentIndexChanged, this, &ExportDialog::followFormat);
    connect(m_where, &QComboBox::currentIndexChanged, this, &ExportDialog::check);
    connect(m_path, &QLineEdit::textEdited, this, &ExportDialog::followName);
    connect(m_path, &QLineEdit::textChanged, this, &ExportDialog::check);
    connect(m_browse, &QPushButton::clicked, this, &ExportDialog::browse);
}

void ExportDialog::addRows()
{
    m_where->addItems({Tr::tr("One folder"), Tr::tr("The file that Export As gave each map")});
    m_where->setAccessibleName(Tr::tr("To"));
    m_preset->setAccessibleName(Tr::tr("For"));
    m_preset->addItem(Tr::tr("Any engine"), QString());
    for (const ExportPreset& preset : ExportPreset::all())
        m_preset->addItem(preset.name, preset.id);
    m_where->setVisible(m_subject == Subject::ManyMaps);
    m_preset->setVisible(m_subject != Subject::Tileset);
    if (m_subject == Subject::ManyMaps)
        form().addRow(Tr::tr("To"), m_where);
    if (m_subject != Subject::Tileset)
        form().addRow(Tr::tr("For"), m_preset);
    form().addRow(Tr::tr("Format"), m_format);
    const QString label = m_subject == Subject::ManyMaps ? Tr::tr("Folder") : Tr::tr("File");
    m_path->setAccessibleName(label);
    m_path->setMinimumWidth(380);
    m_browse->setAutoDefault(false);
    auto* place = new QHBoxLayout;
    place->addWidget(m_path, 1);
    place->addWidget(m_browse);
    form().addRow(label, place);
    for (const ExportOptions::Switch& each : ExportOptions::switches()) {
        QCheckBox* box = m_switches.emplace_back(new QCheckBox(each.text, this));
        box->setToolTip(each.hint);
        const bool applies = m_subject != Subject::Tileset || each.isOn == &ExportOptions::minimizes ||
                             each.isOn == &ExportOptions::resolvesProperties;
        box->setVisible(applies);
        if (applies)
            form().addRow(QString(), box);
    }
    if (!m_extensions.awaitsTrust())
        return;
    auto* trust = new QPushButton(Tr::tr("Trust the Project's Extensions…"));
    trust->setAutoDefault(false);
    form().addRow(QString(), trust);
    connect(trust, &QPushButton::clicked, this, [this, trust] {
        m_extensions.askForTrust();
        trust->setEnabled(m_extensions.awaitsTrust());
        listFormats(target().format);
    });
}

void ExportDialog::listFormats(const QString& chosen)
{
    const QSignalBlocker blocker(m_format);
    m_formats =
        Exporter(m_shell.formats(), m_extensions.current().get()).formats(m_subject == Subject::Tileset);
    m_format->clear();
    for (const ExportFormat& format : std::as_const(m_formats))
        m_format->addItem(printable(fileFilter(format.name, format.extensions)), format.id);
    m_format->setCurrentIndex(std::max(0, m_format->findData(chosen)));
}

StoredExport ExportDialog::target() const
{
    QString typed = QDir::fromNativeSeparators(m_path->text().trimmed());
    if (typed.startsWith("~/"))
        typed.replace(0, 1, QDir::homePath());
    if (m_subject != Subject::ManyMaps && !typed.isEmpty() && extensionOf(typed).isEmpty())
        typed += u'.' + m_formats.value(m_format->currentIndex()).extensions.value(0);
    return {typed.isEmpty() ? typed : absolutePath(QDir(m_shell.currentFolder()).filePath(typed)),
            m_format->currentData().toString()};
}

ExportOptions ExportDialog::options() const
{
    const ExportOptions preset{m_preset->currentData().toString()};
    ExportOptions chosen = preset;
    const QList<ExportOptions::Switch> switches = ExportOptions::switches();
    for (qsizetype i = 0; i < switches.size(); ++i)
        chosen.*switches[i].isOn = m_switches[i]->isChecked() && !(preset.effective().*switches[i].isOn);
    return chosen;
}

void ExportDialog::followPreset()
{
    const std::optional<ExportPreset> preset = ExportPreset::withId(m_preset->currentData().toString());
    if (preset) {
        m_format->setCurrentIndex(m_format->findData(preset->format));
        for (qsizetype i = 0; i < m_switches.size(); ++i)
            if (ExportOptions{preset->id}.effective().*ExportOptions::switches()[i].isOn)
                m_switches[i]->setChecked(true);
    }
    check();
}

void ExportDialog::followFormat()
{
    const QStringList extensions = m_formats.value(m_format->currentIndex()).extensions;
    if (const QString old = extensionOf(m_path->text());
        m_subject != Subject::ManyMaps && !extensions.contains(old) && !m_path->text().isEmpty())
        m_path->setText(m_path->text().chopped(old.isEmpty() ? 0 : old.size() + 1) + u'.' +
                        extensions.value(0));
    if (const std::optional<ExportPreset> preset = ExportPreset::withId(options().preset);
        preset && preset->format != target().format)
        m_preset->setCurrentIndex(0);
    check();
}

void ExportDialog::followName()
{
    const auto fits = [this](const ExportFormat& format) {
        return format.extensions.contains(extensionOf(m_path->text()));
    };
    const auto found = std::ranges::find_if(m_formats, fits);
    if (m_subject != Subject::ManyMaps && found != m_formats.end() &&
        !fits(m_formats.value(m_format->currentIndex())))
        m_format->setCurrentIndex(static_cast<int>(found - m_formats.begin()));
}

void ExportDialog::browse()
{
    const QString path =
        m_subject == Subject::ManyMaps
            ? QFileDialog::getExistingDirectory(this, windowTitle(), target().target)
            : QFileDialog::getSaveFileName(this, windowTitle(), target().target, m_format->currentText(),
                                           nullptr, QFileDialog::DontConfirmOverwrite);
    if (path.isEmpty())
        return;
    m_path->setText(QDir::toNativeSeparators(path));
    followName();
}

void ExportDialog::check()
{
    const bool isChosenHere = !usesStoredTargets();
    for (QWidget* field : std::initializer_list<QWidget*>{m_preset, m_format, m_path, m_browse})
        field->setEnabled(isChosenHere);
    const ExportOptions preset = ExportOptions{options().preset}.effective();
    for (qsizetype i = 0; i < m_switches.size(); ++i)
        m_switches[i]->setEnabled(isChosenHere && !(preset.*ExportOptions::switches()[i].isOn));

    const Result<ExportFormat> format = m_subject == Subject::ManyMaps
                                            ? ExportFormat()
                                            : Exporter(m_shell.formats(), m_extensions.current().get())
                                                  .formatOf(target(), m_subject == Subject::Tileset);
    if (!isChosenHere)
        setNote(
            Tr::tr(
                "Each map has its own file, format and options. Those that have none are listed afterwards."),
            false);
    else if (target().target.isEmpty())
        setNote(Tr::tr("Say where it is to go."), true);
    else if (!format)
        setNote(format.problem().cause, true);
    else if (m_subject == Subject::ManyMaps)
        setNote(Tr::tr("The exports get the same subfolders as the maps. Older ones are replaced."), false);
    else
        setNote(target().format == "csv"
                    ? Tr::tr("Each tile layer gets a file of its own.")
                    : Tr::tr("The tab stays on its own file. Export repeats this without asking."),
                false);
}

} // namespace tw
