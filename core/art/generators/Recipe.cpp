#include "core/art/generators/Recipe.h"

#include "core/base/Random.h"

namespace tw::sprite {

Genome Genome::of(std::uint64_t seed)
{
    Genome genome;
    for (int gene = 0; gene < GeneCount; ++gene)
        genome.genes[gene] = hashAt(seed, gene, 0);
    return genome;
}

Genome Genome::varied(std::uint64_t seed) const
{
    Random random(scrambled(seed));
    Genome child = *this;
    for (const int gene : {Head + random.below(3), Head + random.below(GeneCount - Head)})
        child.genes[gene] = random.next();
    return child;
}

Genome Genome::crossed(const Genome& other, std::uint64_t seed) const
{
    const int fromOther = 1 + Random(scrambled(seed)).below((1 << GeneCount) - 2);
    Genome child = *this;
    for (int gene = 0; gene < GeneCount; ++gene)
        if ((fromOther >> gene & 1) != 0)
            child.genes[gene] = other.genes[gene];
    return child;
}

} // namespace tw::sprite
