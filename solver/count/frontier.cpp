#include "count/frontier.hpp"

#include <new>

#include "count/class_range.hpp"
#include "count/frontier_state.hpp"
#include "count/join.hpp"
#include "count/layer.hpp"

namespace leaper {
namespace {

// Each pass repeats the start of both sweeps, so more passes than this save little memory.
constexpr std::uint64_t most_passes = 256;

template <typename Front>
class HalvesCount {
 public:
  HalvesCount(const FrontierPlan& first, const FrontierPlan& second, Meter& meter)
      : plans_{&first, &second}, meter_(meter), budget_(meter.limits().memory, /*frugal=*/true) {}

  Tally run(Shard shard) {
    const std::uint64_t begin = ClassRange::whole * shard.index / shard.count;
    const std::uint64_t end = ClassRange::whole * (shard.index + 1) / shard.count;
    std::uint64_t passes = 1;
    Natural sum;
    for (std::uint64_t pass = 0; pass < passes;) {
      const auto start_of = [&](std::uint64_t at) { return begin + (end - begin) * at / passes; };
      in_passes_ = passes > 1;
      meter_.set_progress({"passes", pass, passes});
      try {
        const Tally part = count({*plans_[0], *plans_[1], start_of(pass), start_of(pass + 1)});
        if (!part) return std::nullopt;
        sum += *part;
        ++pass;
      } catch (const std::bad_alloc&) {
        if (!may_divide_ || passes == most_passes) throw;
        pass *= 2;
        passes *= 2;
      }
    }
    return sum;
  }

 private:
  using Half = Layer<Front::words>;

  Tally count(const ClassRange& range) {
    Half first({}, budget_);
    Half second({}, budget_);
    if (!sweep(0, range, first, 0) || !sweep(1, range, second, first.parts())) return std::nullopt;
    if (!in_passes_) meter_.set_progress({"steps", steps(), steps() + 1});
    return join_halves<Front>(first, second, slots(), budget_, meter_);
  }

  /// The last layer is split by class, into `parts` or, if that is 0, as many as suit it.
  bool sweep(int side, const ClassRange& range, Half& layer, std::size_t parts) {
    const std::vector<FrontierPlan::Step>& all = plans_[side]->steps;
    may_divide_ = false;
    for (const FrontierPlan::Step& step : all) {
      const std::uint64_t done = side * plans_[0]->steps.size() + (&step - all.data());
      if (!in_passes_) meter_.set_progress({"steps", done, steps() + 1});
      may_divide_ = may_divide_ || (!step.separator.empty() && step.separator.front().entered);
      const bool filters = !range.is_whole() && !step.separator.empty();
      const auto expand = [&](const auto& state, const auto& emit) {
        expand_step(step, Front{state}, [&](const auto& next) {
          if (!filters || range.may_hold(Front{next}, step, side)) emit(next);
        });
      };
      const auto by_class = [&](const auto& state, auto) {
        return DegreeClass(Front{state}, side, slots()).hash();
      };
      const bool finished =
          &step != &all.back()
              ? layer.advance(expand, meter_)
              : layer.advance(expand, meter_, parts > 0 ? parts : layer.suitable_parts(), by_class);
      if (!finished) return false;
    }
    return true;
  }

  int slots() const { return static_cast<int>(plans_[0]->separator_edges.size()); }
  std::uint64_t steps() const { return plans_[0]->steps.size() + plans_[1]->steps.size(); }

  std::array<const FrontierPlan*, 2> plans_;
  Meter& meter_;
  MemoryBudget budget_;
  bool in_passes_ = false;
  /// Whether the sweep has come to where a narrower range would have fewer states.
  bool may_divide_ = false;
};

}  // namespace

Tally count_by_frontier(const FrontierPlan& plan, Shard shard, Meter& meter) {
  return with_frontier(plan.slots, [&]<typename Front>(Front empty) {
    const auto expand = [&](int step, const auto& state, const auto& emit) {
      expand_node(plan.steps[step], Front{state}, emit);
    };
    return count_in_layers<Front::words>(empty.state, static_cast<int>(plan.steps.size()), expand,
                                         shard, meter.limits().memory, meter);
  });
}

Tally count_by_halves(const FrontierPlan& first, const FrontierPlan& second, Shard shard,
                      Meter& meter) {
  return with_frontier(std::max(first.slots, second.slots), [&]<typename Front>(Front) {
    return HalvesCount<Front>(first, second, meter).run(shard);
  });
}

}  // namespace leaper
