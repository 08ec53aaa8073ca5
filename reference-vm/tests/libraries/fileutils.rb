require "fileutils"

def tree = p(Dir.glob("**/*", File::FNM_DOTMATCH))

$stdout.sync = true
FileUtils.mkdir_p(%w[a/b/c d], verbose: true)
FileUtils.touch(%w[a/one a/b/.two], mtime: Time.utc(2001, 2, 3))
File.write("a/b/c/three", "3" * 100_000)
FileUtils.ln_s("one", "a/link")
FileUtils.cp_r("a", "d/copy", preserve: true)
tree
p FileUtils.compare_file("a/b/c/three", "d/copy/b/c/three"), File.mtime("d/copy/one").utc, File.readlink("d/copy/link")
FileUtils.chmod("u=rwx,go=r", "a/one")
FileUtils.install("a/one", "d/tool", mode: 0o750)
p %w[a/one d/tool].map { File.stat(it).mode.to_s(8) }, FileUtils.uptodate?("d/tool", ["a/one"])
FileUtils.mv("d/copy/b", "moved")
FileUtils.cd("moved") { tree }
FileUtils.rm_rf("a")
FileUtils.remove_entry_secure("d")
FileUtils::DryRun.rm_r("moved")
tree
begin
  FileUtils.rm("absent")
rescue SystemCallError => error
  p error
end
