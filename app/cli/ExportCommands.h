/// Exporting for a game, and the options for that which `map convert` shares.
#pragma once

#include "app/cli/Command.h"
#include "core/exports/Exporter.h"

namespace tw::cli {

std::vector<Command> exportCommands();
std::vector<Option> exportOptions();

/// The exporter of one call, with the extensions that it names.
class ExportCall {
public:
    explicit ExportCall(Call& call) : m_call(call) {}

    /// Whether the options or the output ask for more than another spelling of the same file.
    bool isWanted() const;
    Status loadExtensions();
    /// Nothing where no extension reads such files.
    std::optional<Result<Map>> readByExtension(const QString& path);
    /// To the output.
    Exit write(const ExportSource& source);

    Exporter exporter() const { return {m_call.formats(), m_extensions.get(), patience()}; }
    /// Nothing where the call names none.
    std::optional<ExportOptions> options() const;
    void printMessages();

private:
    std::chrono::milliseconds patience() const;

    Call& m_call;
    std::unique_ptr<Extensions> m_extensions;
    QStringList m_scripts;
};

} // namespace tw::cli
