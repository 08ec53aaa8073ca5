# Stored arguments remember that their last Hash was keywords.
# rules: arguments.ruby2-keywords
# requires: Module#ruby2_keywords
class Recorder
  ruby2_keywords def record(*all) = all
end
def target(*all, **keywords) = [all.size, keywords.size]
stored = Recorder.new.record(1, k: 2)
p Hash.ruby2_keywords_hash?(stored.last), target(*stored), target(stored.last), target(*stored, 3)
