/// The colours and choices that one sprite is built from.
#pragma once

#include "core/art/generators/Figure.h"
#include "core/art/generators/Recipe.h"
#include "core/base/Random.h"

namespace tw::sprite {

class Wardrobe {
public:
    Wardrobe(const Palette& palette, const Genome& genome);

    /// From 0 up to `count`. Each question has a number of its own, and always gets the same answer.
    int pick(Genome::Gene gene, int question, int count) const
    {
        return static_cast<int>(hashAt(m_genome.genes[gene], question, 0) % count);
    }
    float between(Genome::Gene gene, int question, float low, float high) const
    {
        return low + (high - low) * static_cast<float>(pick(gene, question, 5)) / 4;
    }

    Scheme scheme;
    Ink main;
    Ink trim;
    Ink glow;
    Ink flame;
    Ink skin;
    Ink hair;
    Ink steel;
    Ink iron;
    Ink gold;
    Ink wood;
    Ink bone;
    Ink red;
    Ink green;
    Ink black;

private:
    Genome m_genome;
};

} // namespace tw::sprite
