#include "core/audio/DeviceSamples.h"

#include "tests/support/Test.h"

#include <cmath>
#include <numbers>

namespace tw::test {

class DeviceSamplesTest : public QObject {
    Q_OBJECT

private slots:
    void aToneKeepsItsPitchAndLevelInTheDevicesFormat()
    {
        QAudioFormat format;
        format.setSampleRate(48'000);
        format.setChannelCount(4);
        format.setSampleFormat(QAudioFormat::Float);
        DeviceSamples converter(22'050, format);
        QByteArray bytes;
        std::vector<dsp::Frame> block(441);
        for (int at = 0; at < 2 * 22'050; converter.append(bytes, block))
            std::ranges::generate(block, [&] {
                return dsp::Frame{
                    static_cast<float>(0.5 * std::sin(2 * std::numbers::pi * 100 * at++ / 22'050)), 0};
            });
        const std::span samples(reinterpret_cast<const float*>(bytes.constData()), bytes.size() / 4);
        QVERIFY(samples.size() / 4 > 94'000 && samples.size() / 4 <= 96'000);
        for (std::size_t frame = 1000; frame < 90'000; frame += 97) {
            QVERIFY(std::abs(samples[4 * frame] - 0.5 * std::sin(2 * std::numbers::pi * 100 *
                                                                 static_cast<double>(frame) / 48'000)) <
                    0.002);
            QCOMPARE(samples[4 * frame + 2], 0);
        }
    }
};

TILEWRIGHT_TEST(DeviceSamplesTest)

} // namespace tw::test

#include "DeviceSamplesTest.moc"
