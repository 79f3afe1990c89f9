/// Reads one texture script from standard input, confines itself, and writes the frames to standard output.
#include "app/texture/Confinement.h"
#include "app/texture/Library.h"
#include "core/art/TextureProtocol.h"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>
#include <string_view>
#include <vector>

namespace tw::texture {
namespace {

void transfer(auto call, int file, auto* data, std::size_t count)
{
    for (std::size_t done = 0; done < count * sizeof *data;) {
        const ssize_t more = call(file, reinterpret_cast<char*>(data) + done, count * sizeof *data - done);
        if (more <= 0)
            _exit(Failed);
        done += more;
    }
}

void report(void* /*context*/, const char* message)
{
    std::string line = std::string(message) + '\n';
    transfer(write, STDERR_FILENO, line.data(), line.size());
}

/// Lists what the script declared with PARAM, and then gives those the wanted values.
Reply takeParameters(TCCState* compiler, const std::vector<Parameter>& wanted)
{
    using Found = std::vector<std::pair<std::string, const float*>>;
    Found ranges;
    tcc_list_symbols(compiler, &ranges, [](void* found, const char* name, const void* range) {
        if (const std::string_view prefix = "range_of_"; std::string_view(name).starts_with(prefix))
            static_cast<Found*>(found)->emplace_back(name + prefix.size(), static_cast<const float*>(range));
    });
    std::ranges::stable_sort(ranges, {}, [](const auto& each) { return each.second[2]; });
    Reply reply;
    for (const auto& [name, range] : ranges) {
        auto* value = static_cast<float*>(tcc_get_symbol(compiler, name.c_str()));
        if (!value || reply.count == reply.parameters.size())
            continue;
        Parameter& parameter =
            reply.parameters[reply.count++] = {.value = *value, .lowest = range[0], .highest = range[1]};
        name.copy(parameter.name.data(), parameter.name.size() - 1);
        for (const Parameter& each : wanted)
            if (each.name == parameter.name)
                *value = each.value;
    }
    return reply;
}

/// TinyCC from 2024 on always finds the memory itself.
int relocate(TCCState* compiler)
{
#ifdef TCC_RELOCATE_AUTO
    return tcc_relocate(compiler, TCC_RELOCATE_AUTO);
#else
    return tcc_relocate(compiler);
#endif
}

int serve()
{
    Request request;
    transfer(read, STDIN_FILENO, &request, 1);
    std::string source(request.sourceBytes, ' ');
    std::vector<Parameter> values(request.valueCount);
    std::vector<unsigned> under(request.hasPicture ? static_cast<std::size_t>(request.width) * request.height
                                                   : 0);
    transfer(read, STDIN_FILENO, source.data(), source.size());
    transfer(read, STDIN_FILENO, values.data(), values.size());
    transfer(read, STDIN_FILENO, under.data(), under.size());
    setSource(request.hasPicture ? under.data() : nullptr, request.width, request.height);
    // So that drawing seldom waits for the reader.
    fcntl(STDOUT_FILENO, F_SETPIPE_SZ, 1 << 20);

    TCCState* compiler = tcc_new();
    if (!confine(under.size() * 4))
        return Unconfined;
    tcc_set_error_func(compiler, nullptr, report);
    tcc_set_options(compiler, "-nostdlib -nostdinc");
    tcc_set_output_type(compiler, TCC_OUTPUT_MEMORY);
    source = addLibrary(compiler, source) + "\n#line 1 \"script\"\n" + source;
    if (tcc_compile_string(compiler, source.c_str()) != 0 || relocate(compiler) != 0)
        return Failed;
    const auto pixel =
        reinterpret_cast<unsigned (*)(int, int, int, int, float)>(tcc_get_symbol(compiler, "pixel"));
    if (!pixel)
        return NoEntryPoint;

    Reply reply = takeParameters(compiler, values);
    transfer(write, STDOUT_FILENO, &reply, 1);
    std::vector<unsigned> pixels;
    for (int frame = 0; frame < request.frames; ++frame) {
        const auto time = static_cast<float>(request.start + frame * request.step);
        for (int y = 0; y < request.height; ++y) {
            for (int x = 0; x < request.width; ++x)
                pixels.push_back(pixel(x, y, request.width, request.height, time));
            if (pixels.size() >= 1 << 15 || y == request.height - 1) {
                transfer(write, STDOUT_FILENO, pixels.data(), pixels.size());
                pixels.clear();
            }
        }
    }
    return 0;
}

} // namespace
} // namespace tw::texture

int main()
{
    _exit(tw::texture::serve());
}
