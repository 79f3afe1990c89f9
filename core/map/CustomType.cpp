#include "core/map/CustomType.h"

#include "core/base/Text.h"

namespace tw {

Property CustomType::make(const QString& propertyName) const
{
    return {propertyName,
            isClass    ? "class"
            : isNumber ? "int"
                       : "string",
            isClass ? QString() : valueOf(isFlags ? QStringList() : values.mid(0, 1)), name};
}

QStringList CustomType::chosenIn(const QString& value) const
{
    if (!isNumber)
        return isFlags ? value.split(u',', Qt::SkipEmptyParts) : QStringList{value};
    QStringList chosen;
    for (int i = 0; i < values.size(); ++i)
        if (isFlags ? i < 63 && (value.toLongLong() >> i & 1) != 0 : value.toInt() == i)
            chosen.append(values[i]);
    return chosen;
}

QString CustomType::valueOf(const QStringList& chosen) const
{
    qint64 number = 0;
    for (const QString& each : chosen)
        if (const qsizetype index = values.indexOf(each); index >= 0 && (!isFlags || index < 63))
            number |= isFlags ? qint64{1} << index : index;
    return isNumber ? toText(number) : chosen.join(u',');
}

const CustomType* findType(const CustomTypes& types, const QString& name)
{
    if (name.isEmpty())
        return nullptr;
    const auto found = std::ranges::find(types, name, &CustomType::name);
    return found == types.end() ? nullptr : &*found;
}

Properties classDefaults(const CustomTypes& types, const QString& className)
{
    const CustomType* type = findType(types, className);
    return type ? type->members : Properties();
}

} // namespace tw
