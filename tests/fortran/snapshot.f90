!> Leaves one entry in each scope, and a snapshot of both.
program snapshot
  use, intrinsic :: iso_fortran_env, only: real64
  use checks, only: check
  use tensorwell, only: tw_client, tw_snapshot_info, tw_store_stats
  implicit none
  type(tw_client) :: client, node
  type(tw_store_stats) :: stats
  type(tw_snapshot_info) :: saved

  call client%connect()
  call node%connect(scope="node")
  call client%add_tensor("far", [1.0_real64, 2.0_real64, 3.0_real64])
  call node%add_tensor("near", [1.0_real64, 2.0_real64, 3.0_real64])
  call check(.not. client%exists("near"), "the scopes are apart")
  stats = client%stats()
  call check(stats%operations >= 3 .and. stats%received_bytes == 48 .and. stats%sent_bytes == 0, "the counts")
  call client%snapshot(saved)
  call check(saved%entries == 2 .and. saved%streams == 0 .and. saved%bytes > 0, "the snapshot")
end program snapshot
