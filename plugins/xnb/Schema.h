/// The fields of the types in an XNB, in a small notation that one reader follows.
///
///     name:type   a field       ?T   an object: a reader's number first, and 0 for null
///     [T]         a list        !T   a bool, and only if it is true a T
///     {K,V}       a dictionary
#pragma once

#include <QStringList>

#include <string_view>

namespace tw::xnb {

/// Empty for a type that is not a structure.
std::string_view fieldsOf(std::string_view type);
/// Empty for a type that is not an enum with known names.
QStringList valuesOf(std::string_view type);

/// The type that a .NET reader or type name stands for, in this notation, or its bare name if it is unknown.
std::string typeOfReader(const QString& dotNetName);

} // namespace tw::xnb
