/// Saving a document of any kind, and the questions that keep its changes and other people's safe.
#pragma once

#include "widgets/shell/Shell.h"

namespace tw {

// These return false when the work is still unsaved.
bool saveDocument(Shell& shell, Document& document);
bool saveDocumentAs(Shell& shell, Document& document);
bool saveAllDocuments(Shell& shell);
/// Offers to save what is changed, and returns whether it may now be dropped.
bool mayDiscard(Shell& shell, Document& document);
/// The same for all documents, in one question.
bool mayDiscardAll(Shell& shell);

/// Asks first where that takes back something that came from the disk.
void goToStep(Shell& shell, Document& document, int step);
void undoLastStep(Shell& shell, Document& document);

} // namespace tw
