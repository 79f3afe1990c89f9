#include "core/analysis/detect/Words.h"

#include <QRegularExpression>

#include <array>

namespace tw {
namespace {

/// In the order of `Hint`. Each matches a whole word.
constexpr std::array vocabulary{
    R"(\w*[ck]oll?i[sdz]\w*|coll?s?|block(ed|ers?|ing|ades?)|solids?|solid[oe]s?|obsta[ck]\w*|obstruct\w*|(im|un)passable|unwalkable|barriers?|physics|boundar(y|ies)|hindernis\w*|bloqu\w*)",
    R"(walls?|blocks?|bounds|murs?|muros?|pared(es)?|paredes?|wande?|hitbox(es)?|bodies|static|meta)",
    R"(platforms?|ground|terrain|floors?|level|main|foreground|land|world|tiles)",
    R"(walk(able)?|canwalk|pass(able|ability)|traversable|navigable|nav(mesh)?)",
    R"(water|swim\w*|surf(able)?|deepwater)",
    R"(oneway|platforms?|jumpthr\w*|passthr\w*|semisolid|dropthr\w*)",
    R"(ladders?|climb\w*|ropes?)",
    R"(slopes?|ramps?)",
    R"(hazards?|spikes?|lava|kill\w*|dea(th|dly)|damage|traps?)",
    R"(oneway|platform(s|er)?|climbable|gravity|jumpthr\w*|semisolid|slopes?|bouncer|trampoline)",
    R"(above|over|overhead|overlay|roofs?|canopy|treetops?|sky)",
    R"(\w*warp\w*|doors?|doorways?|portals?|\w*teleport\w*|exits?|transitions?|connect\w*|dest\w*|target|to|goto|links?|next|stairs?|\w*map(change|name|id)?|level|scene|room|travel|transfer\w*|gateways?|leads?)",
    R"(anchor|entrance|entry|spawn\w*|place|pos(ition)?|to|door|dest\w*|target|point|marker|portal|warp)",
    R"(start\w*|spawn\w*|from|previous|prev|origin|arriv\w*|entr(y|ance)s?|player|hero)",
    R"(player|hero|start|startpoint|spawnpoint|playerstart|playerspawn)",
    R"(exit|goal|finish|levelend|endlevel)",
    R"(start|intro|begin\w*|first|tutorial|home|title|main)",
    R"(ent(er|ry))",
    R"(exit|leave)",
    R"(camera|cam|lights?|shadows?|enem(y|ies)|npcs?|monsters?|bullets?|projectiles?|particles?|sounds?|spawn\w*|breakable|text|trigger|input|output|debug|paper)",
};

bool isWordFor(const QString& word, Hint hint)
{
    static const auto expressions = [] {
        std::array<QRegularExpression, vocabulary.size()> all;
        for (std::size_t i = 0; i < all.size(); ++i)
            all[i].setPattern(QRegularExpression::anchoredPattern(QLatin1String(vocabulary[i])));
        return all;
    }();
    return expressions[static_cast<int>(hint)].match(word).hasMatch();
}

/// Nothing where it has no such word; otherwise whether that stands without a negation.
std::optional<bool> stanceOn(const QString& name, Hint hint)
{
    static const QRegularExpression negation("^(non|not|no|cannot|cant|ignored?|disabled?)");
    const QStringList words = wordsIn(name);
    for (int i = 0; i < words.size(); ++i) {
        const QRegularExpressionMatch own = negation.match(words[i]);
        if (own.hasMatch() && isWordFor(words[i].mid(own.capturedLength()), hint))
            return false;
        if (isWordFor(words[i], hint))
            return i == 0 || negation.match(words[i - 1]).captured() != words[i - 1];
    }
    for (int i = 1; i < words.size(); ++i)
        if (isWordFor(words[i - 1] + words[i], hint))
            return true;
    return std::nullopt;
}

} // namespace

QStringList wordsIn(const QString& name)
{
    static const QRegularExpression marks("\\p{M}");
    static const QRegularExpression word("\\p{Lu}+(?!\\p{Ll})|\\p{Lu}?\\p{Ll}+|\\p{Lo}+");
    QStringList words;
    for (const QRegularExpressionMatch& match :
         word.globalMatch(name.normalized(QString::NormalizationForm_D).remove(marks)))
        words.append(match.captured().toLower());
    return words;
}

bool hints(const QString& name, Hint hint)
{
    return stanceOn(name, hint) == true;
}

bool denies(const QString& name, Hint hint)
{
    return stanceOn(name, hint) == false;
}

} // namespace tw
