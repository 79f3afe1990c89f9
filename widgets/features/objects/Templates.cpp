#include "widgets/features/objects/Templates.h"

#include "core/editing/edits/TemplateEdits.h"
#include "core/editing/tools/PlaceObjectTool.h"
#include "core/vfs/Paths.h"
#include "core/vfs/SafeNames.h"
#include "widgets/controls/Waiting.h"
#include "widgets/dialogs/FileDialogs.h"
#include "widgets/features/objects/TemplateTab.h"

namespace tw {
namespace {

/// The one that was placed or saved last.
constexpr auto lastTemplateKey = "files/template";

/// That of the selected object; empty for none.
QString selectedTemplatePath(const MapEditor& editor)
{
    return editor.selectedObjects().isEmpty()
               ? QString()
               : editor.map().object(editor.selectedObjects().last())->templatePath;
}

class Templates : public QObject {
public:
    explicit Templates(Shell& shell) : QObject(&shell), m_shell(shell)
    {
        shell.addOpener([this](const QString& path) {
            const bool isTemplate = extensionOf(path) == "tx" || extensionOf(path) == "tj";
            if (isTemplate)
                open(path);
            return isTemplate;
        });
        shell.addRestorer(
            {TemplateDocument::kind, [this](const UnsavedWork& work) { return restore(work.file); }});
        shell.actions().add(
            Menu::Edit,
            {{.id = "place-template",
              .text = Tr::tr("Place Template…"),
              .run = [this] { chooseAndPlace(); },
              .isEnabled = shell.hasMap()},
             {.id = "place-last-template",
              .text = Tr::tr("Place Last Template"),
              .run =
                  [this] {
                      const QString last = m_shell.settings().value(lastTemplateKey).toString();
                      stampOf(last).exists() &&
                              (m_shell.project().path.isEmpty() || m_shell.project().holds(last))
                          ? place(last)
                          : chooseAndPlace();
                  },
              .keys = "V",
              .isEnabled = shell.whenMap([&shell](MapEditor& editor) {
                  return &shell.chosenWorkspace() == &shell.paintWorkspace() && editor.currentLayer() &&
                         editor.currentLayer()->kind == LayerKind::Objects;
              }),
              .needs = Tr::tr("Works on object layers.")},
             {.id = "edit-template",
              .text = Tr::tr("Edit Template"),
              .run = shell.onMap([this](MapEditor& editor) { open(selectedTemplatePath(editor)); }),
              .isEnabled =
                  shell.whenMap([](MapEditor& editor) { return !selectedTemplatePath(editor).isEmpty(); }),
              .hint = Tr::tr("Opens the selected object's template. All of its instances follow."),
              .needs = Tr::tr("Select an instance of a template.")},
             {.id = "save-as-template",
              .text = Tr::tr("Save as Template…"),
              .run = shell.onMap([this](MapEditor& editor) { saveSelected(editor); }),
              .isEnabled =
                  shell.whenMap([](MapEditor& editor) { return editor.selectedObjects().size() == 1; }),
              .needs = Tr::tr("Select one object.")}},
            Tr::tr("Templates"));
    }

private:
    Result<TemplateTab*> addTab(const SourceFile& file)
    {
        Result<LoadedMap> loaded = waitFor(m_shell, compose(Tr::tr("Opening %1"), fileNameOf(file.path)),
                                           [&, loader = m_shell.store()->loader()](const Cancel&) {
                                               return TemplateDocument::load(loader, m_shell.formats(), file);
                                           });
        if (!loaded)
            return loaded.problem();
        m_shell.preparePictures(loaded->map);
        auto* tab =
            new TemplateTab(m_shell, std::move(*loaded), [this](const QString& path) { place(path); });
        m_shell.addTab(tab, tab->editor().document(), &tab->editor());
        return tab;
    }

    void open(const QString& path)
    {
        if (QWidget* page = m_shell.tabOf(path)) {
            m_shell.showTab(*page);
            return;
        }
        const Result<SourceFile> file = m_shell.formats().locations().readFile(path);
        if (const Result<TemplateTab*> tab = file ? addTab(*file) : file.problem(); !tab)
            m_shell.reportUnopened(tab.problem());
    }

    Status restore(const SourceFile& work)
    {
        if (QWidget* page = m_shell.tabOf(work.path); page && !m_shell.closeTab(*page))
            return Problem{work.path, Tr::tr("is open in another tab")};
        const Result<TemplateTab*> tab = addTab(work);
        if (!tab)
            return tab.problem();
        (*tab)->editor().document().markUnsaved();
        return Done{};
    }

    void chooseAndPlace()
    {
        const QStringList extensions =
            m_shell.formats().extensions(ContentKind::Template, {MapFormat::Use::Native});
        if (const QString path =
                askWhatToOpen(m_shell, Tr::tr("Place Template"), fileFilter(Tr::tr("Templates"), extensions));
            !path.isEmpty())
            place(path);
    }

    void place(const QString& path)
    {
        if (!m_shell.editor()) {
            m_shell.notify(Tr::tr("Open a map to place the template in."), true);
            return;
        }
        Map holder;
        holder.layers.emplace_back().objects.append().templatePath = path;
        const Problems problems = m_shell.store()->loader().link(holder, path);
        if (!holder.templates.contains(path)) {
            m_shell.notify(problems.value(0).cause, true);
            return;
        }
        m_shell.store()->takeOpenTemplates(holder.templates);
        auto placer = std::make_unique<PlaceObjectTool>(path, holder.templates[path]);
        m_shell.lendTool(
            {placer.get(), compose(Tr::tr("Click to place %1. Ctrl snaps to the grid."), fileNameOf(path))});
        m_placer = std::move(placer);
        m_shell.settings().setValue(lastTemplateKey, path);
    }

    void saveSelected(MapEditor& editor)
    {
        const ObjectId id = editor.selectedObjects().first();
        if (!m_shell.check(checkCanBeTemplate(editor.map(), id)))
            return;
        const QString name = SafeNames::sanitised(editor.map().effective(*editor.map().object(id)).name);
        const QString path =
            askWhereToSave(m_shell, Tr::tr("Save as Template"), name.size() > 1 ? name : "template",
                           {{Tr::tr("Templates"), {"tx", "tj"}}});
        if (path.isEmpty())
            return;
        if (m_shell.tabOf(path)) {
            m_shell.check(Problem{path, Tr::tr("is open in another tab")});
            return;
        }
        m_shell.check(editor.document().tryChange(Tr::tr("Save as Template"), [&](Map& map) {
            return saveAsTemplate(m_shell.formats(), map, id, path);
        }));
        m_shell.settings().setValue(lastTemplateKey, path);
    }

    Shell& m_shell;
    std::unique_ptr<Tool> m_placer;
};

} // namespace

void installTemplates(Shell& shell)
{
    new Templates(shell);
}

} // namespace tw
