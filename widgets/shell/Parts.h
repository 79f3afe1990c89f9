/// Small pieces that docks and dialogs share. Those that show a user's text keep it plain text.
#pragma once

#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QMessageBox>
#include <QSpinBox>
#include <QToolBar>
#include <QTreeView>

namespace tw {

QLabel* plainLabel(const QString& text = {});
/// Paler and wrapping, for a line that says what to do next.
QLabel* hintLabel(const QString& text = {});
QString plainToolTip(const QString& text);
/// For a menu or a tab, where "&" would mark a shortcut.
QString plainMenuText(QString text);

QSpinBox* spinBox(int lowest, int highest, int value, const QString& suffix = {});
/// Two widgets side by side in one row of a form, with a sign between them.
QLayout* pairOf(QWidget* first, const QString& between, QWidget* second);
/// The row of small buttons at the foot of a dock.
QToolBar* dockButtons(const QList<QAction*>& actions);
/// Stacks the widgets without margins.
void fillWith(QWidget& holder, const QList<QWidget*>& widgets);

/// Returns the index of the chosen answer; the last one is also what Escape gives.
int ask(QWidget& window, const QString& question, const QString& detail, const QStringList& answers);
/// "Images (*.png *.jpg)"
QString fileFilter(const QString& name, const QStringList& extensions);

struct SaveFilter {
    QString name;
    /// The first is added to a name that has none.
    QStringList extensions;
};
/// Returns the path, empty if cancelled, and the chosen filter. `proposed` has no extension.
std::pair<QString, int> askWhereToSave(QWidget& window, const QString& title, const QString& proposed,
                                       const QList<SaveFilter>& filters);

/// Commits a value that is still being typed into a tree, so that what happens next sees it.
void finishTyping();

/// A form over a line for what is wrong with it, and its two buttons.
class FormDialog : public QDialog {
public:
    FormDialog(QWidget& window, const QString& title, const QString& acceptText);

    QFormLayout& form() const { return *m_form; }
    /// Goes to the right of the form.
    void addPreview(QWidget* preview) { m_row->addWidget(preview, 1); }
    /// While there is a problem, the dialog cannot be accepted.
    void setNote(const QString& text, bool isProblem);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QBoxLayout* m_row;
    QFormLayout* m_form;
    QLabel* m_note;
    QPushButton* m_accept;
};

/// A tree or list for a dock. It shows a hint while it is empty.
class DockTree : public QTreeView {
public:
    explicit DockTree(const QString& name, QString hint = {});

    /// While the tree has the focus, Delete triggers this in place of the window's own action.
    void setDeleteAction(QAction* action) { m_delete = action; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_hint;
    QAction* m_delete = nullptr;
};

} // namespace tw
