/// Questions, and the frame that all forms share.
#pragma once

#include <QDialog>
#include <QFormLayout>
#include <QLabel>

#include <optional>

namespace tw {

/// Returns the index of the chosen answer; the last one is also what Escape gives.
int ask(QWidget& window, const QString& question, const QString& detail, const QStringList& answers);

/// Asks for one line of text; nothing when the user cancels.
std::optional<QString> askForText(QWidget& window, const QString& title, const QString& label,
                                  const QString& text);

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

} // namespace tw
