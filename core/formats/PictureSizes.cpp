#include "core/formats/PictureSizes.h"

#include "core/formats/Pictures.h"

namespace tw {

Result<QSize> PictureSizes::of(const Picture& picture, const FileStamp& stamp) const
{
    std::unique_lock lock(m_mutex);
    if (const auto known = m_known.constFind(picture.path);
        known != m_known.constEnd() && known->first == stamp)
        return known->second;
    lock.unlock();
    Result<QSize> size = measurePicture(m_locations, picture);
    lock.lock();
    if (size && stamp.exists())
        m_known.insert(picture.path, {stamp, *size});
    return size;
}

} // namespace tw
