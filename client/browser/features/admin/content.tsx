import type { ComponentChildren } from "preact";
import type { FolderReport, Submission } from "../../../../shared/protocol/submissions.ts";
import { MapPicture } from "../../components/map-picture.tsx";
import { Problem } from "../../components/status.tsx";
import { useAdmin, useAdminAnswer } from "./api.ts";
import { ActionButton, Rows, When } from "./controls.tsx";

export function Content(): ComponentChildren {
  const call = useAdmin();
  const folders = useAdminAnswer<FolderReport[]>("/content");
  const waiting = useAdminAnswer<Submission[]>("/submissions");
  const accepted = useAdminAnswer<Submission[]>("/accepted-maps");
  const askAgain = (): void => {
    waiting.askAgain();
    accepted.askAgain();
  };
  return (
    <>
      <section class="card">
        <h2>Submitted maps</h2>
        <Rows of={waiting} empty="No map is waiting.">
          {(map) => (
            <MapRow key={map.id} map={map}>
              <ActionButton label="Accept" act={() => call(`POST /submissions/${map.id}/accept`)} onDone={askAgain} />
              <ActionButton
                label="Decline"
                question="Decline this map?"
                act={() => call(`DELETE /submissions/${map.id}`)}
                onDone={askAgain}
              >
                <p>
                  <bdi>{map.title}</bdi> is deleted. This cannot be undone.
                </p>
              </ActionButton>
            </MapRow>
          )}
        </Rows>
      </section>
      <Problem text={folders.problem ?? null} />
      {folders.answer?.map((report, _index, all) => (
        <Folder key={report.node} report={report} namesNode={all.length > 1} />
      ))}
      <section class="card">
        <h2>Accepted maps</h2>
        <Rows of={accepted} empty="No map has been accepted.">
          {(map) => (
            <MapRow key={map.id} map={map}>
              <ActionButton
                label="Withdraw"
                question="Withdraw this map?"
                act={() => call(`DELETE /accepted-maps/${map.id}`)}
                onDone={askAgain}
              >
                <p>
                  <bdi>{map.title}</bdi> is deleted, and sessions that have it play on. This cannot be undone.
                </p>
              </ActionButton>
            </MapRow>
          )}
        </Rows>
      </section>
    </>
  );
}

function MapRow({ map, children }: { map: Submission; children: ComponentChildren }): ComponentChildren {
  const { title, tiles, at } = map;
  return (
    <li class="admin-map">
      <MapPicture tiles={tiles} />
      <span class="grows">
        <b>
          <bdi>{title}</bdi>
        </b>
        <small>
          {tiles[0]?.length} × {tiles.length} tiles · <When at={at} />
        </small>
      </span>
      {children}
    </li>
  );
}

function Folder({ report, namesNode }: { report: FolderReport; namesNode: boolean }): ComponentChildren {
  const { node, folder, files, problems } = report;
  return (
    <section class="card">
      <h2>Content folder{namesNode && ` of ${node}`}</h2>
      <p class="faint">{folder ?? "There is none. Start the server with --content DIR to offer a folder's files."}</p>
      <ul class="admin-rows">
        {problems.map(({ file, line, message, isOffered }, index) => (
          <li key={index} class="admin-fault">
            <span class="grows">
              <b>
                <bdi>{file || "The folder"}</bdi>
                {line !== null && `, line ${line}`}:
              </b>{" "}
              {message}
            </span>
            <span class={isOffered ? "badge" : "problem"}>{isOffered ? "Warning" : "Not offered"}</span>
          </li>
        ))}
        {files.map(({ file, name, title }) => (
          <li key={file}>
            <span class="grows">
              <bdi>{title}</bdi>
              <small>
                <bdi>{file}</bdi> is offered as <bdi>{name}</bdi>
              </small>
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}
