# Enumerable chains over records.
orders = Array.new(20_000) { |id| { id: id, region: %w[north south east west][id % 4], items: [id % 7, id % 5, id % 3], paid: id % 9 != 0 } }
summary = nil
40.times do
  summary = orders.select { |order| order[:paid] }
                  .group_by { |order| order[:region] }
                  .map { |region, group| [region, group.sum { |order| order[:items].inject(:+) }, group.flat_map { |order| order[:items] }.tally.size] }
                  .sort_by { |region, total, _| [-total, region] }
  summary << orders.each_slice(100).map { |page| page.count { |order| order[:items].all?(&:positive?) } }.each_cons(2).count { |a, b| a < b }
end
p summary
