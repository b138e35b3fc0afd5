#include "peg/space/dense/arena.hpp"

#ifdef __x86_64__
#include <emmintrin.h>
#endif

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

#include "peg/space/dense/row.hpp"
#include "support/pages.hpp"

namespace game::peg {

class SlabPool::Mapping {
 public:
  // Only an aligned range gets huge pages. The slack around it is never touched.
  Mapping(std::size_t bytes, MemoryBudget& budget)
      : lease_(budget.lease(bytes)),
        pages_(zeroed_pages(bytes + (bytes < huge_page ? 0 : huge_page))),
        start_(pages_.get()) {
    std::size_t room = pages_.get_deleter().bytes;
    if (bytes >= huge_page) std::align(huge_page, bytes, start_, room);
  }

  [[nodiscard]] std::byte* start() const { return static_cast<std::byte*>(start_); }

 private:
  MemoryBudget::Lease lease_;
  Pages pages_;
  void* start_;
};

SlabPool::SlabPool(MemoryBudget& budget, bool may_decline)
    : budget_(budget),
      may_decline_(may_decline),
      slab_bytes_(
          std::clamp<std::size_t>(std::bit_floor(budget.limit() / 32), 1 << 14, huge_page)) {}

SlabPool::~SlabPool() = default;

Slab SlabPool::take(std::size_t bytes) {
  const std::lock_guard lock(mutex_);
  const bool is_large = bytes > slab_bytes_;
  // Spare slabs would otherwise hold on to the budget that a large one needs.
  if (is_large) spare_.resize(spare_.size() - std::min(spare_.size(), bytes / slab_bytes_ + 1));
  budget_.spare = spare_.size() * slab_bytes_;
  std::unique_ptr<Mapping> mapping;
  if (is_large || spare_.empty()) {
    bytes = std::max(bytes, slab_bytes_);
    if (bytes > huge_page) bytes = round_up(bytes, huge_page);  // The last is resident in full.
    if (may_decline_ && !budget_.has_room(bytes)) return nullptr;
    mapping = std::make_unique<Mapping>(bytes, budget_);
  } else {
    mapping = std::move(spare_.back());
    spare_.pop_back();
    budget_.spare -= slab_bytes_;
  }
  std::byte* start = mapping->start();
  if (is_large) return {std::shared_ptr(std::move(mapping)), start};
  return {start, [this, owned = mapping.release()](std::byte*) {
            const std::lock_guard returning(mutex_);
            spare_.emplace_back(owned);
            budget_.spare += slab_bytes_;
          }};
}

void SlabPool::look_ahead() {
  std::unique_lock lock(mutex_);
  if (!spare_.empty() || !budget_.has_room(budget_.limit() / 2)) return;
  auto mapping = std::make_unique<Mapping>(slab_bytes_, budget_);
  lock.unlock();
  *mapping->start() = {};
  lock.lock();
  spare_.push_back(std::move(mapping));
  budget_.spare += slab_bytes_;
}

void SlabPool::give_way(std::uint64_t bytes) {
  const std::lock_guard lock(mutex_);
  while (!spare_.empty() && !budget_.has_room(bytes)) spare_.pop_back();
  budget_.spare = spare_.size() * slab_bytes_;
}

std::byte* Arena::allocate(std::size_t bytes, std::vector<Slab>& owner) {
  // A kernel reads a whole row even where rows are shorter, so a slab ends in one to spare.
  bytes = round_up(bytes, sizeof(Row));
  const std::size_t padded = bytes + sizeof(Row);
  std::unique_lock lock(mutex_);
  if (padded > pool_.slab_bytes()) {
    Slab own = pool_.take(padded);
    return own ? owner.emplace_back(std::move(own)).get() : nullptr;
  }
  if (!slab_ || used_ + padded > pool_.slab_bytes()) {
    slab_ = pool_.take(padded);
    used_ = 0;
    if (!slab_) return nullptr;
  }
  if (owner.empty() || owner.back() != slab_) owner.push_back(slab_);
  const std::size_t first = std::exchange(used_, used_ + bytes);
  std::byte* const room = slab_.get() + first;
  lock.unlock();
  const std::size_t middle = pool_.slab_bytes() / 2;
  if (first < middle && middle <= first + bytes) pool_.look_ahead();
  return room;
}

void copy_unit(std::span<const std::byte> unit, std::byte* room) {
  std::size_t done = 0;
#ifdef __x86_64__
  // Large units make layers that outgrow the cache. Writing past it spares reading the old bytes.
  constexpr std::size_t large = 16 << 10;
  if (unit.size() >= large) {
    for (; done + sizeof(__m128i) <= unit.size(); done += sizeof(__m128i)) {
      _mm_stream_si128(reinterpret_cast<__m128i*>(room + done),
                       _mm_loadu_si128(reinterpret_cast<const __m128i*>(&unit[done])));
    }
    _mm_sfence();
  }
#endif
  std::memcpy(room + done, unit.data() + done, unit.size() - done);
}

}  // namespace game::peg
