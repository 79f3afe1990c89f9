#include "app/texture/Library.h"

#include "core/art/generators/Pixels.h"
#include "core/base/Random.h"

#include <array>
#include <cmath>
#include <cstdlib>
#include <cstring>
#include <numbers>
#include <string_view>

namespace tw::texture {
namespace {

constexpr auto definitions = R"(
typedef signed char int8_t; typedef short int16_t; typedef int int32_t; typedef long long int64_t;
typedef unsigned char uint8_t; typedef unsigned short uint16_t; typedef unsigned uint32_t;
typedef unsigned long long uint64_t; typedef __SIZE_TYPE__ size_t;
#define bool _Bool
#define true 1
#define false 0
#define NULL ((void*)0)
#define M_PI 3.14159265358979323846
#define M_PI_2 1.57079632679489661923
#define M_E 2.7182818284590452354
#define M_SQRT2 1.41421356237309504880
#define INT_MAX 2147483647
#define UINT_MAX 4294967295u
#define FLT_MAX 3.40282347e38f
#define RAND_MAX 2147483647
#define PARAM(name, value, lowest, highest) float name = value; const float range_of_##name[] = {lowest, highest, __LINE__};
void *malloc(size_t), *calloc(size_t, size_t), free(void*), *memset(void*, int, size_t);
void *memcpy(void*, const void*, size_t), *memmove(void*, const void*, size_t);
int abs(int), rand(void); void srand(unsigned);
)";

// Scripts call plain C functions, which can carry no state of their own.
Random scriptRandom(1);
const unsigned* sourcePixels = nullptr;
CellSize sourceSize;

float clamped(float value, float lowest, float highest)
{
    return value > highest ? highest : value > lowest ? value : lowest;
}
float mixed(float from, float to, float amount)
{
    return from + (to - from) * amount;
}
float fraction(float value)
{
    return value - std::floor(value);
}
float hashed(int x, int y, int seed)
{
    return static_cast<float>(hashAt(seed, x, y) >> 8) / (1 << 24);
}

/// The sine of `angle` plus that many quarter turns, to about the last bit. Unlike the system's it is the
/// same on every machine, and it is what most textures spend their time in.
template <int quarters>
double sineOf(double angle)
{
    if (!(std::abs(angle) < 1e6))
        return quarters == 0 ? std::sin(angle) : std::cos(angle);
    constexpr double rounder = 0x1.8p52;
    const double count = angle * (2 / std::numbers::pi) + rounder - rounder;
    // A quarter turn in two parts, the first so short that its product is exact.
    const double x = angle - count * 0x1.921FB544p0 - count * 0x1.0B4611A626331p-34;
    const double q = x * x;
    const double r = q * q;
    const int quadrant = static_cast<int>(count) + quarters;
    const double value =
        (quadrant & 1) == 0
            ? x + x * q *
                      ((-1.0 / 6 + q * (1.0 / 120)) + r * (-1.0 / 5040 + q * (1.0 / 362880)) +
                       r * r * ((-1.0 / 39916800 + q * (1.0 / 6227020800)) + r * (-1.0 / 1307674368000)))
            : 1 + q * ((-0.5 + q * (1.0 / 24)) + r * (-1.0 / 720 + q * (1.0 / 40320)) +
                       r * r *
                           ((-1.0 / 3628800 + q * (1.0 / 479001600)) +
                            r * (-1.0 / 87178291200 + q * (1.0 / 20922789888000))));
    return (quadrant & 2) == 0 ? value : -value;
}

float smoothStep(float from, float to, float value)
{
    const float t = clamped((value - from) / (to - from), 0, 1);
    return t * t * (3 - 2 * t);
}

float valueNoise(float x, float y, int period, int seed)
{
    const auto whole = [](float value) { return static_cast<int>(std::floor(clamped(value, -1e9F, 1e9F))); };
    const auto wrap = [period](int value) { return period > 0 ? floorMod(value, period) : value; };
    const auto row = [&](int line) {
        return mixed(hashed(wrap(whole(x)), wrap(line), seed), hashed(wrap(whole(x) + 1), wrap(line), seed),
                     smoothStep(0, 1, fraction(x)));
    };
    return mixed(row(whole(y)), row(whole(y) + 1), smoothStep(0, 1, fraction(y)));
}

float layeredNoise(float x, float y, int period, int octaves, int seed)
{
    float sum = 0;
    float weights = 0;
    for (int octave = 0; octave < std::clamp(octaves, 1, 12); ++octave) {
        const auto scale = static_cast<float>(1 << octave);
        sum += valueNoise(x * scale, y * scale, period << octave, seed + octave) / scale;
        weights += 1 / scale;
    }
    return sum / weights;
}

unsigned packed(float red, float green, float blue, float alpha)
{
    const auto level = [](float value) {
        return static_cast<unsigned>(std::lrint(clamped(value, 0, 1) * 255));
    };
    return level(alpha) << 24 | level(red) << 16 | level(green) << 8 | level(blue);
}

unsigned fromHsv(float hue, float saturation, float value)
{
    const auto channel = [=](float turn) {
        return value * mixed(1, clamped(std::abs(fraction(hue + turn) * 6 - 3) - 1, 0, 1), saturation);
    };
    return packed(channel(0), channel(2.0F / 3), channel(1.0F / 3), 1);
}

/// Whether the source declares the name itself, as in `static float clamp(`.
bool declares(const std::string& source, const char* name)
{
    for (std::size_t at = source.find(name); at != std::string::npos; at = source.find(name, at + 1)) {
        const auto isLetter = [](char c) {
            return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_';
        };
        const std::string_view before(source.data(),
                                      at == 0 ? 0 : source.find_last_not_of(" \t\n*", at - 1) + 1);
        if (at == 0 || isLetter(source[at - 1]) || isLetter(source[at + std::strlen(name)]))
            continue;
        const std::size_t next = source.find_first_not_of(' ', at + std::strlen(name));
        for (const char* type :
             {"float", "double", "int", "unsigned", "_t", "char", "long", "short", "void", "define"})
            if (before.ends_with(type) && next != std::string::npos && source[next] == '(')
                return true;
        const std::size_t line = source.rfind('\n', at) + 1;
        if (before.size() > line && isLetter(source[line]) && source.find_first_of("({=", line) > at)
            return true;
    }
    return false;
}

/// What TinyCC's own run-time library would give a script.
void addRunTime(TCCState* compiler)
{
    const auto add = [&](const char* name, auto* symbol) {
        tcc_add_symbol(compiler, name, reinterpret_cast<const void*>(symbol));
    };
    static constexpr float minusZero = -0.0F;
    static constexpr double minusZeroDouble = -0.0;
    add("__mzerosf", &minusZero);
    add("__mzerodf", &minusZeroDouble);
    add(
        "__floatundisf", +[](std::uint64_t value) { return static_cast<float>(value); });
    add(
        "__floatundidf", +[](std::uint64_t value) { return static_cast<double>(value); });
    add(
        "__fixunssfdi", +[](float value) { return static_cast<std::uint64_t>(value); });
    add(
        "__fixunsdfdi", +[](double value) { return static_cast<std::uint64_t>(value); });
}

} // namespace

void setSource(const unsigned* pixels, int width, int height)
{
    sourcePixels = pixels;
    sourceSize = {width, height};
}

std::string addLibrary(TCCState* compiler, const std::string& source)
{
    std::string text = definitions;
    const auto add = [&](const std::string& name, auto* function) {
        tcc_add_symbol(compiler, name.c_str(), reinterpret_cast<const void*>(function));
    };
    const auto addMaths = [&](const std::string& name, bool takesTwo, auto* ofDouble, auto* ofFloat) {
        text += "double " + name + (takesTwo ? "(double, double);" : "(double);") + "float " + name +
                (takesTwo ? "f(float, float);" : "f(float);");
        add(name, ofDouble);
        add(name + "f", ofFloat);
    };
#define ONE(name) addMaths(#name, false, static_cast<double (*)(double)>(::name), ::name##f)
#define TWO(name) addMaths(#name, true, static_cast<double (*)(double, double)>(::name), ::name##f)
    addMaths(
        "sin", false, sineOf<0>, +[](float angle) { return static_cast<float>(sineOf<0>(angle)); });
    addMaths(
        "cos", false, sineOf<1>, +[](float angle) { return static_cast<float>(sineOf<1>(angle)); });
    ONE(tan);
    ONE(asin);
    ONE(acos);
    ONE(atan);
    ONE(sinh);
    ONE(cosh);
    ONE(tanh);
    ONE(exp);
    ONE(exp2);
    ONE(log);
    ONE(log2);
    ONE(log10);
    ONE(sqrt);
    ONE(cbrt);
    ONE(fabs);
    ONE(floor);
    ONE(ceil);
    ONE(round);
    ONE(trunc);
    TWO(atan2);
    TWO(pow);
    TWO(fmod);
    TWO(hypot);
    TWO(fmin);
    TWO(fmax);
    TWO(copysign);

    add("malloc", std::malloc);
    add("calloc", std::calloc);
    add("free", std::free);
    add("memset", std::memset);
    add("memcpy", std::memcpy);
    add("memmove", std::memmove);
    add(
        "abs", +[](int value) { return std::abs(value); });
    add(
        "rand", +[] { return static_cast<int>(scriptRandom.next() >> 1); });
    add(
        "srand", +[](unsigned seed) { scriptRandom = Random(seed); });
    addRunTime(compiler);

    const auto addHelper = [&](const char* name, const char* declaration, auto* function) {
        if (!declares(source, name)) {
            text += declaration;
            add(name, function);
        }
    };
    addHelper("clamp", "float clamp(float, float, float);", clamped);
    addHelper("mix", "float mix(float, float, float);", mixed);
    addHelper("smoothstep", "float smoothstep(float, float, float);", smoothStep);
    addHelper("fract", "float fract(float);", fraction);
    addHelper("hash", "float hash(int, int, int);", hashed);
    addHelper("noise", "float noise(float, float, int, int);", valueNoise);
    addHelper("fbm", "float fbm(float, float, int, int, int);", layeredNoise);
    addHelper(
        "rgb", "unsigned rgb(float, float, float);",
        +[](float red, float green, float blue) { return packed(red, green, blue, 1); });
    addHelper("rgba", "unsigned rgba(float, float, float, float);", packed);
    addHelper("hsv", "unsigned hsv(float, float, float);", fromHsv);
    addHelper(
        "blend", "unsigned blend(unsigned, unsigned, float);", +[](unsigned from, unsigned to, float amount) {
            return sprite::blended(from, to, static_cast<int>(clamped(amount, 0, 1) * 256));
        });
    addHelper(
        "source", "unsigned source(int, int);", +[](int x, int y) {
            return sourcePixels && CellRect::of(sourceSize).contains({x, y})
                       ? sourcePixels[y * sourceSize.width + x]
                       : 0;
        });
    return text;
}

} // namespace tw::texture
