# A collection started by a Ractor is counted in the main one and keeps its objects.
# rules: ractor.global-changes
# requires: Ractor GC.count
def result(ractor) = ractor.respond_to?(:value) ? ractor.value : ractor.take
kept = ["a" * 2]
before = GC.count
result(Ractor.new { GC.start })
p GC.count > before, kept
