/// The pictures and settings of one rule by example.
#pragma once

#include "widgets/features/automation/Examples.h"

namespace tw {

class ExampleEditor : public QWidget {
public:
    /// No rule has a negative index.
    virtual void edit(int index) = 0;
};

ExampleEditor* makeExampleEditor(Examples& examples);

} // namespace tw
